import { say } from '../../engine/words/say.ts';
import type { Buttons } from '../table/press.ts';
import { stopWaiting } from './actions.ts';

export const waitingButtons: Buttons = {
  'stop-waiting': {
    worksIn: 'anywhere',
    ifDoubleTap: () => say('double-tap-stop-waiting'),
    does: stopWaiting,
  },
};
