import { agree } from '../referee/actions/agree.ts';
import { confirm } from '../referee/actions/confirm.ts';
import { exportOf, history, recap } from '../referee/actions/history.ts';
import { resume } from '../referee/actions/hosting.ts';
import * as lobby from '../referee/actions/lobby.ts';
import * as moves from '../referee/actions/moves.ts';
import { restore } from '../referee/actions/reset.ts';
import { approve, volunteer } from '../referee/actions/substitutes.ts';
import { GAME_IS_GONE, type Referee } from '../referee/referee.ts';
import { Refusal, type Request } from '../referee/request.ts';
import {
  type Control,
  type Form,
  NO_GAME,
  type Screen,
  type Verb,
} from '../referee/screens/screen.ts';
import { decodeControl } from './ids.ts';
import type { Press } from './incoming.ts';
import { decodeMove } from './moves.ts';

export type Answer =
  { readonly screen: Screen; readonly replaces?: boolean } | { readonly form: Form };

const UNKNOWN_CONTROL = 'I never offered that, so nothing changed. `/status` shows the board.';
const BEFORE_RESTORE =
  'That is from before I was restored from a backup, so it did nothing. Use the latest board, ' +
  '`/card` or `/status`.';

/** These act on the presser's own seat or question, so they work from a DM or an old channel. */
const PERSONAL: readonly Verb[] = ['card', 'notes', 'move', 'pick', 'write'];
/** These work anywhere in the server, and outlast a restore as those games do. */
const ABOUT_FINISHED_GAMES: readonly Verb[] = [
  'history',
  'recap',
  'chapter',
  'export',
  'play-again',
];
/** On a private message, their answer takes its place. */
const REPLACING: readonly Verb[] = [
  'add-practice',
  'start',
  'pick',
  'write',
  'notes',
  'confirm',
  'history',
  'chapter',
];

export function answerPress(referee: Referee, press: Press, timeline: string): Answer {
  const control = decodeControl(press.customId);
  if (!control) throw new Refusal(UNKNOWN_CONTROL);
  if (control.timeline !== timeline && !ABOUT_FINISHED_GAMES.includes(control.verb)) {
    throw new Refusal(BEFORE_RESTORE);
  }
  requirePlace(referee, press.request, control);
  const result = act(referee, press, control);
  if ('control' in result) return { form: result };
  return { screen: result, replaces: REPLACING.includes(control.verb) };
}

function requirePlace(referee: Referee, request: Request, { gameId, verb }: Control): void {
  if (gameId === NO_GAME || PERSONAL.includes(verb)) return;
  const row = referee.store.games.get(gameId);
  if (!row || row.guildId !== request.guildId) throw new Refusal(GAME_IS_GONE);
  if (row.channelId !== request.channelId && !ABOUT_FINISHED_GAMES.includes(verb)) {
    throw new Refusal(`That game is in <#${row.channelId}>. Use the board there.`);
  }
}

function act(referee: Referee, press: Press, control: Control): Screen | Form {
  const { request } = press;
  const { gameId, args } = control;
  switch (control.verb) {
    case 'move':
      return moves.moveOnBoard(referee, request, attemptOf(control, press));
    case 'pick':
      return moves.moveOnCard(referee, request, attemptOf(control, press));
    case 'write':
      return moves.openForm(referee, request, attemptOf(control, press));
    case 'join':
      return lobby.join(referee, request, gameId);
    case 'leave':
      return lobby.leaveLobby(referee, request, gameId);
    case 'start':
      return lobby.start(referee, request, gameId);
    case 'add-practice':
      return lobby.addPracticePlayer(referee, request, gameId);
    case 'drop-practice':
      return lobby.dropPracticePlayer(referee, request, gameId);
    case 'card':
      return moves.openCard(referee, request, gameId);
    case 'notes':
      return moves.ownCard(referee, request, gameId, { page: numberIn(args[0]) });
    case 'resume':
      return resume(referee, request, gameId);
    case 'take-seat':
      return volunteer(referee, request, gameId);
    case 'approve':
      return approve(referee, request, gameId, { userId: args[0] ?? '', seat: numberIn(args[1]) });
    case 'agree':
      return agree(referee, request, control);
    case 'confirm':
      return confirm(referee, request, args[0] ?? '');
    case 'restore':
      return restore(referee, request, gameId);
    case 'play-again':
      return lobby.playAgain(referee, request, gameId);
    case 'history':
      return history(referee, request, numberIn(args[0]));
    case 'recap':
      return recap(referee, gameId);
    case 'chapter':
      return recap(referee, gameId, numberIn(args[0]));
    case 'export':
      if (args[0] !== 'csv' && args[0] !== 'json') throw new Refusal(UNKNOWN_CONTROL);
      return exportOf(referee, gameId, args[0]);
  }
}

function attemptOf(control: Control, press: Press): moves.Attempt {
  const move = decodeMove(control, press);
  if (!move) throw new Refusal(UNKNOWN_CONTROL);
  return { gameId: control.gameId, step: control.step, move };
}

function numberIn(arg: string | undefined): number {
  if (arg === undefined || !/^\d{1,6}$/.test(arg)) throw new Refusal(UNKNOWN_CONTROL);
  return Number(arg);
}
