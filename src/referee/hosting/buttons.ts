import { recordPlaceIn } from '../records/buttons.ts';
import { type Buttons, numberIn } from '../table/press.ts';
import { resume } from './pause.ts';
import { restore } from './reset.ts';
import { revealMessages, revealRecord, revealStory } from './reveal.ts';
import { acceptHosting } from './transfer.ts';

export const hostingButtons: Buttons = {
  resume: { does: resume },
  accept: { does: acceptHosting },
  restore: { does: restore },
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
