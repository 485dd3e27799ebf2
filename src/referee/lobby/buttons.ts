import { type Buttons, numberIn } from '../table/press.ts';
import { join, joinOrWait } from './join.ts';
import { playAgain, switchGame } from './next-game.ts';
import { addPracticePlayer, dropPracticePlayer, fillTable } from './practice-players.ts';
import { start } from './start.ts';

export const lobbyButtons: Buttons = {
  join: { does: join },
  wait: { does: joinOrWait },
  start: {
    replaces: true,
    ifDoubleTap: 'Do you want to start the game?',
    does: (context, request, gameId) => start(context, request, gameId),
  },
  'add-practice': { replaces: true, does: addPracticePlayer },
  fill: { replaces: true, does: fillTable },
  'drop-practice': { does: dropPracticePlayer },
  'play-again': { worksIn: 'server', ifDoubleTap: 'Do you want to play again?', does: playAgain },
  'switch-game': {
    worksIn: 'server',
    ifDoubleTap: 'Do you want to switch to another game?',
    does: (context, request, gameId, { args }) =>
      switchGame(context, request, gameId, args.map(numberIn)[0]),
  },
};
