import { counted, lines, timestamp } from '../../engine/text.ts';
import { type Context, type Decision, decision } from '../action.ts';
import { requireBotPermissions, requireHost } from '../authority.ts';
import { change } from '../change.ts';
import type { Draft } from '../draft.ts';
import { makeHost } from '../hosting-acts.ts';
import { closeLobby } from '../lobby-endings.ts';
import { isFull, removeFromLobby, seatPerson } from '../lobby-seats.ts';
import { practiceName, visibleName } from '../names.ts';
import { removeWaiter, waiterAt } from '../open-seats.ts';
import { quarantineNote } from '../quarantine.ts';
import { Refusal, type Request } from '../request.ts';
import { callRoll } from '../roll-call.ts';
import { type Button, button } from '../screens/controls.ts';
import type { Screen } from '../screens/screen.ts';
import { waitButton } from '../screens/waiting.ts';
import {
  bold,
  isAnybodySeated,
  namesOf,
  requireStatus,
  seatedPeople,
  seatOf,
  type Table,
} from '../table.ts';
import { ask } from './ask.ts';

export function join(context: Context, request: Request, gameId: string): Decision {
  const table = context.current(gameId);
  const { status, details } = table;
  const { person } = request;
  requireWelcome(table, person.id);
  if (seatOf(table, person.id) === null) {
    if (status === 'running') return tooLate(table, 'That game has already started.');
    if (status === 'lobby' && isFull(table)) return tooLate(table, fullTable(table));
  }
  return change(context, table, { action: 'join', request }, (draft) => {
    requireStatus(table, 'lobby');
    const cardComes = `Your card comes when the game starts${details.startsAt === null ? '' : `, ${timestamp(details.startsAt, 'F')}`}.`;
    if (seatOf(table, person.id) !== null)
      throw new Refusal(`You already have a seat. ${cardComes}`);
    const name = seatPerson(context, draft, person.id, visibleName(person));
    return {
      text: lines(`You are in, as ${bold(name)}. ${cardComes}`, quarantineNote(context, person.id)),
    };
  });
}

export function requireWelcome({ details }: Table, userId: string): void {
  if (!details.barred.includes(userId)) return;
  throw new Refusal('You were unseated from this lobby, so you cannot rejoin it.');
}

function fullTable({ game }: Table): string {
  return `This table is full: ${game.title} seats ${game.seats.max}.`;
}

function tooLate(table: Table, why: string): Decision {
  return decision({
    text: `${why} Press **Wait for a seat** to get in line.`,
    buttons: [waitButton(table)],
  });
}

export function addPracticePlayer(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'add-practice', request }, (draft) => {
    requireStatus(draft.table, 'lobby');
    requireHost(draft.table, request);
    const name = practiceName(namesOf(draft.table));
    if (isFull(draft.table)) throw new Refusal(fullTable(draft.table));
    draft.updateDetails({
      players: [...draft.table.details.players, { userId: null, name, practice: true }],
    });
    draft.editBoard();
    return practiceReceipt(draft.table, name);
  });
}

/** It has the next buttons, since a row of receipts would push the lobby off a phone's screen. */
function practiceReceipt({ id, game, details }: Table, name: string): Screen {
  const seated = details.players.length;
  const buttons: Button[] = [];
  if (seated >= game.seats.min) buttons.push({ ...button('Start', id, 'start'), tone: 'good' });
  if (seated < game.seats.max) buttons.push(button('Add practice player', id, 'add-practice'));
  const short = game.seats.min - seated;
  return {
    text: lines(
      `${bold(name)} is in. ${short > 0 ? `We need ${short} more.` : `That makes ${seated}.`}`,
      '-# A game with practice players stays out of `/stats`.',
    ),
    buttons,
  };
}

export function dropPracticePlayer(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'drop-practice', request }, (draft) => {
    requireStatus(draft.table, 'lobby');
    requireHost(draft.table, request);
    const seat = draft.table.details.players.findLastIndex((player) => player.practice);
    if (seat < 0) throw new Refusal('There is no practice player at this table.');
    removeFromLobby(draft, seat);
    return { text: 'That practice player has flown.' };
  });
}

/** A host who leaves hands the lobby to the first person in it; with nobody there, it closes. */
function departLobby(draft: Draft, userId: string): void {
  const seat = seatOf(draft.table, userId);
  const isHost = draft.table.hostId === userId;
  if (seat === null && !isHost && !waiterAt(draft.table, userId)) {
    throw new Refusal('You are not in this lobby.');
  }
  removeWaiter(draft, userId);
  draft.editBoard();
  if (seat !== null) removeFromLobby(draft, seat);
  if (!isHost) return;

  const heir = draft.table.details.players.find((player) => player.userId !== null);
  if (!heir) {
    closeLobby(draft, 'everyone has left');
    return;
  }
  draft.announce(`The host has left, so ${bold(heir.name)} hosts now.`, {
    ping: [heir.userId ?? []].flat(),
  });
  makeHost(draft, heir.userId, { hostName: heir.name });
}

export function leaveLobby(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'leave', request }, (draft) => {
    if (draft.table.status === 'running') {
      throw new Refusal('The game has started. To leave it now, use `/leave`.');
    }
    requireStatus(draft.table, 'lobby');
    departLobby(draft, request.person.id);
    return { text: 'You have left the lobby.' };
  });
}

export function start(
  context: Context,
  request: Request,
  gameId: string,
  { isConfirmed = false } = {},
): Decision {
  const table = context.current(gameId);
  const { game, details } = table;
  requireStatus(table, 'lobby');
  requireHost(table, request);
  const short = game.seats.min - details.players.length - details.waiting.length;
  if (short > 0) {
    throw new Refusal(
      `${game.title} needs ${counted(short, 'more player')}. Wait for them to ` +
        '**Join**, or press **Add practice player**.',
    );
  }
  requireBotPermissions(request, { pictures: false });
  const question = isConfirmed ? null : doubtAboutStart(table);
  if (question) return ask(context, request, { name: 'start', gameId }, question);

  return change(context, table, { action: 'start', request }, (draft) => {
    draft.update({ blocked: null });
    const others = seatedPeople(table).filter((userId) => userId !== request.person.id);
    callRoll(draft, others, { deals: true });
    return { text: 'I am dealing the cards now. Enjoy it!' };
  });
}

function doubtAboutStart(table: Table): string | null {
  const { startsAt } = table.details;
  if (!isAnybodySeated(table)) {
    return 'Only practice players are seated. Start without you? To play, press **Join** first.';
  }
  if (startsAt === null) return null;
  return `People have signed up for ${timestamp(startsAt, 'F')}. Start now instead?`;
}
