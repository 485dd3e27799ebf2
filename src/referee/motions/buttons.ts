import { say } from '../../engine/words/say.ts';
import { type Buttons, numberIn } from '../table/press.ts';
import { answerMotion, nextMotion, withdrawMotion } from './actions.ts';

export const motionButtons: Buttons = {
  agree: {
    worksIn: 'anywhere',
    ifDoubleTap: () => say('double-tap-agree'),
    does: (context, request, _, press) => answerMotion(context, request, press, true),
  },
  object: {
    worksIn: 'anywhere',
    does: (context, request, _, press) => answerMotion(context, request, press, false),
  },
  withdraw: {
    worksIn: 'anywhere',
    does: (context, request, _, press) => withdrawMotion(context, request, press),
  },
  motions: {
    worksIn: 'anywhere',
    does: (context, request, gameId, { args }) =>
      nextMotion(context, request, gameId, numberIn(args[0])),
  },
};
