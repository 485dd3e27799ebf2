import { say } from '../../engine/words/say.ts';
import { gameOfKind } from '../table/lookup.ts';
import { type Buttons, numberIn } from '../table/press.ts';
import { join, joinOrWait } from './join.ts';
import { playAgain, switchGame } from './next-game.ts';
import { addPracticePlayer, dropPracticePlayer, fillTable } from './practice-players.ts';
import { checkBalance } from './settings/balance.ts';
import { changeSetting, settingForm, showSettings } from './settings/change-settings.ts';
import { start } from './start.ts';
import { answerZone, openTypedLobby } from './typed-lobby.ts';
import { cityForm } from './zone-question.ts';

export const lobbyButtons: Buttons = {
  open: {
    worksIn: 'server',
    replaces: true,
    does(context, request, _, { args: [kind = null, how] }) {
      const game = gameOfKind(context, kind);
      return openTypedLobby(context, request, game, how === 'try' ? game.tryOutWith : {});
    },
  },
  city: { does: (_context, _request, _, { args: [questionId = ''] }) => cityForm(questionId) },
  zone: {
    replaces: true,
    does: (context, request, _, press) => answerZone(context, request, press),
  },
  join: { does: join },
  wait: { does: joinOrWait },
  start: {
    replaces: true,
    ifDoubleTap: () => say('double-tap-start'),
    does: (context, request, gameId) => start(context, request, gameId),
  },
  'add-practice': { replaces: true, does: addPracticePlayer },
  fill: { replaces: true, does: fillTable },
  settings: {
    replaces: true,
    does: (context, request, gameId) => showSettings(context, request, gameId),
  },
  setting: {
    replaces: true,
    does: (context, request, gameId, { values }) =>
      showSettings(context, request, gameId, values[0]),
  },
  'setting-form': {
    does: (context, request, gameId, { args }) => settingForm(context, request, gameId, args[0]),
  },
  set: {
    replaces: true,
    does: (context, request, _, press) => changeSetting(context, request, press),
  },
  balance: { does: (context, _, gameId) => checkBalance(context, gameId) },
  'drop-practice': { does: dropPracticePlayer },
  'play-again': {
    worksIn: 'server',
    ifDoubleTap: () => say('double-tap-play-again'),
    does: playAgain,
  },
  'switch-game': {
    worksIn: 'server',
    ifDoubleTap: () => say('double-tap-switch-game'),
    does: (context, request, gameId, { args }) =>
      switchGame(context, request, gameId, args.map(numberIn)[0]),
  },
};
