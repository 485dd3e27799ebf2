import { type Context, type Decision, decision, mapReply } from '../referee/action.ts';
import type { DecidedAnswer } from '../referee/actions/answer.ts';
import { confirm } from '../referee/actions/confirm.ts';
import { history, standings } from '../referee/actions/history.ts';
import { keepOpen, resume } from '../referee/actions/hosting.ts';
import { markAllRead, mute, openInbox } from '../referee/actions/inbox.ts';
import * as lobby from '../referee/actions/lobby.ts';
import * as moves from '../referee/actions/moves.ts';
import { playAgain, switchGame } from '../referee/actions/next-game.ts';
import { openGames } from '../referee/actions/open-games.ts';
import { withWhereabouts } from '../referee/actions/own-games.ts';
import { exportOf, recap, recapTimeline } from '../referee/actions/recap.ts';
import { ownRecord } from '../referee/actions/record.ts';
import { restore } from '../referee/actions/reset.ts';
import { revealMessages, revealRecord, revealStory } from '../referee/actions/reveal.ts';
import { askToLeave } from '../referee/actions/seats.ts';
import { status } from '../referee/actions/status.ts';
import { openStory } from '../referee/actions/story.ts';
import { approve, volunteer } from '../referee/actions/substitutes.ts';
import { type Address, compose, send } from '../referee/actions/talk.ts';
import { stopWaiting, waitForSeat } from '../referee/actions/waiting.ts';
import { askToRemoveWords, chooseWords } from '../referee/erasing/remove-words.ts';
import { acceptHosting } from '../referee/hosting/transfer.ts';
import { requireRightPlace } from '../referee/lookup.ts';
import { answerMotion, nextMotion, withdrawMotion } from '../referee/motions/actions.ts';
import { Refusal, type Request } from '../referee/request.ts';
import { type Control, NO_GAME, type Purpose } from '../referee/screens/controls.ts';
import { helpScreen } from '../referee/screens/help.ts';
import { withTextKept } from '../referee/screens/messages.ts';
import type { Form, Screen, SlowScreen } from '../referee/screens/screen.ts';
import type { RecordPlace } from '../referee/screens/seat-record.ts';
import { decodeControl } from './ids.ts';
import type { Press } from './incoming.ts';
import { decodeMove } from './moves.ts';

const UNKNOWN_CONTROL = 'I never offered that, so nothing changed. `/status` shows the board.';
const BEFORE_RESTORE =
  'That is from before I was restored from a backup, so it did nothing. Use the latest board, ' +
  '`/card` or `/status`.';

/** These act on the presser's own seat, question or place in line, so they work from a DM or another channel. */
const PERSONAL: readonly Purpose[] = [
  'card',
  'status',
  'story',
  'story-page',
  'hand-over',
  'record',
  'agree',
  'object',
  'withdraw',
  'motions',
  'stop-waiting',
  'notes',
  'move',
  'pick',
  'write',
  'compose',
  'send',
  'messages',
  'inbox',
  'read-all',
  'mute',
];
/** These work anywhere in the server, and outlast a restore, since they make no move. */
const ABOUT_THE_SERVER: readonly Purpose[] = [
  'history',
  'recap',
  'chapter',
  'export',
  'play-again',
  'switch-game',
  'standings',
  'standings-page',
  'remove-words',
  'games',
  'help',
];
/** On a private message, their answer takes its place. */
const REPLACING: readonly Purpose[] = [
  'add-practice',
  'start',
  'pick',
  'write',
  'notes',
  'send',
  'inbox',
  'read-all',
  'mute',
  'sent',
  'story-page',
  'record',
  'seat-record',
  'true-story',
  'games',
  'help',
  'confirm',
  'history',
  'standings-page',
  'chapter',
];

export function answerPress(
  context: Context,
  press: Press,
  timeline: string,
): Decision<DecidedAnswer> {
  const control = decodeControl(press.customId);
  if (!control) throw new Refusal(UNKNOWN_CONTROL);
  if (control.timeline !== timeline && !ABOUT_THE_SERVER.includes(control.purpose)) {
    throw new Refusal(withTextKept(BEFORE_RESTORE, press.text));
  }
  requirePlace(context, press.request, control);
  const replaces = REPLACING.includes(control.purpose);
  return mapReply(act(context, press, control), (reply) => {
    if (typeof reply === 'function') return { draw: reply, replaces };
    return 'control' in reply ? { form: reply } : { screen: reply, replaces };
  });
}

function requirePlace(context: Context, request: Request, { gameId, purpose }: Control): void {
  if (gameId === NO_GAME || PERSONAL.includes(purpose)) return;
  // An open seat is also offered by DM.
  if (purpose === 'take-seat' && request.guildId === null) return;
  requireRightPlace(
    context,
    request,
    gameId,
    ABOUT_THE_SERVER.includes(purpose) ? 'server' : 'channel',
  );
}

function act(
  context: Context,
  press: Press,
  control: Control,
): Decision<Screen | SlowScreen | Form> {
  const { request } = press;
  const { gameId, args } = control;
  switch (control.purpose) {
    case 'move':
      return moves.moveOnBoard(context, request, attemptOf(control, press));
    case 'pick':
      return moves.moveOnCard(context, request, attemptOf(control, press));
    case 'write':
      return decision(moves.openForm(context, request, attemptOf(control, press)));
    case 'join':
      return lobby.join(context, request, gameId);
    case 'leave':
      return lobby.leaveLobby(context, request, gameId);
    case 'start':
      return lobby.start(context, request, gameId);
    case 'add-practice':
      return lobby.addPracticePlayer(context, request, gameId);
    case 'drop-practice':
      return lobby.dropPracticePlayer(context, request, gameId);
    case 'card':
      return withWhereabouts(context, request, gameId, moves.openCard);
    case 'status':
      return withWhereabouts(context, request, gameId, status);
    case 'story':
      return decision(openStory(context, request, gameId));
    case 'story-page': {
      const position = numberIn(args[1]);
      return decision(
        openStory(
          context,
          request,
          gameId,
          args[0] === 'from' ? { from: position } : { before: position },
        ),
      );
    }
    case 'hand-over':
      return askToLeave(context, request, gameId);
    case 'wait':
      return waitForSeat(context, request, gameId);
    case 'stop-waiting':
      return stopWaiting(context, request, gameId);
    case 'notes':
      return decision(moves.ownCard(context, request, gameId, { page: numberIn(args[0]) }));
    case 'compose':
      return decision(compose(context, request, addressOf(control, press)));
    case 'send':
      if (press.text === null) throw new Refusal(UNKNOWN_CONTROL);
      return send(context, request, addressOf(control, press), press.text);
    case 'messages':
      return openInbox(context, request, gameId);
    case 'inbox':
      return openInbox(context, request, gameId, numberIn(args[0]));
    case 'read-all':
      return markAllRead(context, request, gameId);
    case 'mute':
      if (args.length === 0) return mute(context, request, gameId);
      return mute(context, request, gameId, {
        person: numberIn(press.values[0]),
        on: args[0] === 'on',
      });
    case 'sent':
      return decision(
        revealMessages(context, request, gameId, numberIn(args[0]), numberIn(args[1])),
      );
    case 'resume':
      return resume(context, request, gameId);
    case 'take-seat':
      return volunteer(context, request, gameId);
    case 'approve':
      return approve(context, request, gameId, { userId: args[0] ?? '', seat: numberIn(args[1]) });
    case 'agree':
    case 'object':
      return answerMotion(context, request, control, control.purpose === 'agree');
    case 'withdraw':
      return withdrawMotion(context, request, control);
    case 'motions':
      return decision(nextMotion(context, request, gameId, numberIn(args[0])));
    case 'accept':
      return acceptHosting(context, request, gameId);
    case 'keep-open':
      return keepOpen(context, request, gameId);
    case 'record':
      return decision(
        ownRecord(context, request, gameId, args.length > 0 ? recordPlaceIn(args) : undefined),
      );
    case 'seat-record':
      return decision(
        revealRecord(context, request, gameId, numberIn(args[0]), recordPlaceIn(args.slice(1))),
      );
    case 'true-story':
      return decision(revealStory(context, request, gameId, numberIn(args[0])));
    case 'games':
      return decision(openGames(context, request, numberIn(args[0])));
    case 'help':
      return decision(helpScreen(args[0]));
    case 'confirm':
      return confirm(context, request, args[0] ?? '');
    case 'restore':
      return restore(context, request, gameId);
    case 'play-again':
      return playAgain(context, request, gameId);
    case 'switch-game':
      return switchGame(context, request, gameId, args.map(numberIn)[0]);
    case 'standings':
      return decision(standings(context, request));
    case 'standings-page':
      return decision(standings(context, request, numberIn(args[0])));
    case 'remove-words': {
      const [picked] = press.values;
      if (picked === undefined) return decision(chooseWords(context, request, gameId));
      return askToRemoveWords(
        context,
        request,
        gameId,
        picked === 'title' ? picked : numberIn(picked),
      );
    }
    case 'history':
      return decision(history(context, request, numberIn(args[0])));
    case 'recap':
      return decision((args[0] === 'timeline' ? recapTimeline : recap)(context, request, gameId));
    case 'chapter':
      return decision(recap(context, request, gameId, numberIn(press.values[0] ?? args[0])));
    case 'export':
      if (args[0] !== 'csv' && args[0] !== 'json') throw new Refusal(UNKNOWN_CONTROL);
      return decision(exportOf(context, request, gameId, args[0]));
  }
}

function attemptOf(control: Control, press: Press): moves.Attempt {
  const move = decodeMove(control, press);
  if (!move) throw new Refusal(UNKNOWN_CONTROL);
  return { gameId: control.gameId, step: control.step, move };
}

function addressOf({ gameId, step, args }: Control, { values }: Press): Address {
  const [audienceId, origin, ...named] = args;
  if (audienceId === undefined || (origin !== 'card' && origin !== 'inbox')) {
    throw new Refusal(UNKNOWN_CONTROL);
  }
  return { gameId, turn: step, audienceId, origin, seats: [...named, ...values].map(numberIn) };
}

function recordPlaceIn([step, skip]: readonly string[]): RecordPlace {
  return { step: numberIn(step), skip: numberIn(skip) };
}

function numberIn(arg: string | undefined): number {
  if (arg === undefined || !/^\d{1,6}$/.test(arg)) throw new Refusal(UNKNOWN_CONTROL);
  return Number(arg);
}
