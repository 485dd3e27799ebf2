import { type Buttons, numberIn } from '../table/press.ts';
import { askToRemoveWords, chooseWords } from './remove-words.ts';
import { keepOpen } from './timers.ts';

export const upkeepButtons: Buttons = {
  'keep-open': { does: keepOpen },
  'remove-words': {
    worksIn: 'server',
    does(context, request, gameId, { values: [picked] }) {
      if (picked === undefined) return chooseWords(context, request, gameId);
      return askToRemoveWords(
        context,
        request,
        gameId,
        picked === 'title' ? picked : numberIn(picked),
      );
    },
  },
};
