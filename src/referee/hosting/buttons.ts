import { say } from '../../engine/words/say.ts';
import { recordPlaceIn } from '../records/buttons.ts';
import { type Buttons, numberIn } from '../table/press.ts';
import { Refusal } from '../table/request.ts';
import { stepOf } from '../table/table.ts';
import { askOrGiveOrder } from './orders.ts';
import { resume } from './pause.ts';
import { restore } from './reset.ts';
import { revealMessages, revealRecord, revealStory } from './reveal.ts';
import { acceptHosting } from './transfer.ts';

export const hostingButtons: Buttons = {
  resume: { does: resume },
  accept: { does: acceptHosting },
  restore: { ifDoubleTap: () => say('double-tap-restore'), does: restore },
  order: {
    does(context, request, gameId, { step, args: [name = ''] }) {
      const table = context.current(gameId);
      if (table.status === 'running' && stepOf(table) !== step)
        throw new Refusal(say('order-too-late'));
      return askOrGiveOrder(context, request, gameId, { name, givenBy: 'host', fields: new Map() });
    },
  },
  // The further pages of `/reveal`.
  sent: {
    replaces: true,
    does: (context, request, gameId, { args }) =>
      revealMessages(context, request, gameId, numberIn(args[0]), numberIn(args[1])),
  },
  'seat-record': {
    replaces: true,
    does: (context, request, gameId, { args: [holder, ...place] }) =>
      revealRecord(context, request, gameId, numberIn(holder), recordPlaceIn(place)),
  },
  'true-story': {
    replaces: true,
    does: (context, request, gameId, { args }) =>
      revealStory(context, request, gameId, numberIn(args[0])),
  },
};
