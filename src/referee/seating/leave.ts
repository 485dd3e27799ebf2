import { at, type Seat } from '../../engine/seats.ts';
import { removeFromLobby } from '../lobby/seats.ts';
import { lapseMotions } from '../motions/open-and-close.ts';
import { applyInput, finishGame } from '../play/run-rules.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import type { Draft } from '../table/draft.ts';
import { gameIn } from '../table/lookup.ts';
import { Refusal, type Request } from '../table/request.ts';
import {
  boldNameAt,
  holdersOf,
  isAnybodySeated,
  requireSeat,
  requireStatus,
  seatOf,
  titleOf,
} from '../table/table.ts';
import { removeWaiter, waiterAt } from '../waiting/line.ts';
import { passHostingOn } from './host.ts';

export function askToLeave(
  context: Context,
  request: Request,
  gameId = gameIn(context, request),
): Decision {
  const table = context.current(gameId);
  if (table.status === 'lobby') return leaveLobby(context, request, table.id);
  requireStatus(table, 'running');
  requireSeat(table, request.person.id);
  const question = `Leave this game? ${table.game.wording.leaving()}`;
  return ask(context, request, { name: 'leave', gameId: table.id }, question);
}

export function leaveGame(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'leave', request }, (draft) => {
    requireStatus(draft.table, 'running');
    const seat = requireSeat(draft.table, request.person.id);
    draft.announce(() => `${boldNameAt(draft.table, request.person)} has left the game.`);
    vacate(draft, seat);
    return { text: 'You have left the game. Thank you for playing.' };
  });
}

export function vacate(draft: Draft, seat: Seat): void {
  const { players } = draft.table.details;
  const leaver = at(players, seat);
  draft.updateDetails({ players: players.with(seat, { ...leaver, left: true }) });
  lapseMotions(draft, ({ byId }) => byId === leaver.userId);
  applyInput(draft, { type: 'leave', seat });

  // Volunteers can still take the seats of a long game.
  const { status, game } = draft.table;
  if (status !== 'running' || game.season || leaver.practice || isAnybodySeated(draft.table))
    return;
  draft.announce(() => 'Everyone has left, so I have ended this game.');
  finishGame(draft);
}

/** In a long game, the unseated player would otherwise wait for a card that never comes. */
export function tellUnseated(draft: Draft, seat: Seat): void {
  const { table } = draft;
  if (!table.game.season) return;
  draft.notify(
    holdersOf(table, [seat]),
    () =>
      `You have been removed from ${titleOf(table)} in <#${table.channelId}>. I will send you no more cards for it.`,
  );
}

function departLobby(draft: Draft, userId: string): void {
  const seat = seatOf(draft.table, userId);
  const isHost = draft.table.hostId === userId;
  if (seat === null && !isHost && !waiterAt(draft.table, userId)) {
    throw new Refusal('You are not in this lobby.');
  }
  removeWaiter(draft, userId);
  draft.editBoard();
  if (seat !== null) removeFromLobby(draft, seat);
  if (isHost) passHostingOn(draft, (next) => `The host has left, so ${next} hosts now.`);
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
