import { type Buttons, numberIn } from '../table/press.ts';
import { join, joinOrWait } from './join.ts';
import { playAgain, switchGame } from './next-game.ts';
import { addPracticePlayer, dropPracticePlayer } from './practice-players.ts';
import { start } from './start.ts';

export const lobbyButtons: Buttons = {
  join: { does: join },
  wait: { does: joinOrWait },
  start: { replaces: true, does: (context, request, gameId) => start(context, request, gameId) },
  'add-practice': { replaces: true, does: addPracticePlayer },
  'drop-practice': { does: dropPracticePlayer },
  'play-again': { worksIn: 'server', does: playAgain },
  'switch-game': {
    worksIn: 'server',
    does: (context, request, gameId, { args }) =>
      switchGame(context, request, gameId, args.map(numberIn)[0]),
  },
};
