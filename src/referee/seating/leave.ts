import { at, type Seat } from '../../engine/seats.ts';
import { sentences } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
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
  channelMention,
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
  const question = sentences(say('leave-question'), table.game.wording.leaving());
  return ask(context, request, { name: 'leave', gameId: table.id }, question);
}

export function leaveGame(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'leave', request }, (draft) => {
    requireStatus(draft.table, 'running');
    const seat = requireSeat(draft.table, request.person.id);
    draft.announce(() => say('has-left', { name: boldNameAt(draft.table, request.person) }));
    vacate(draft, seat);
    return { text: say('you-have-left') };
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
  draft.announce(() => say('game-left-empty'));
  finishGame(draft);
}

/** In a long game, the unseated player would otherwise wait for a card that never comes. */
export function tellUnseated(draft: Draft, seat: Seat): void {
  const { table } = draft;
  if (!table.game.season) return;
  draft.notify(holdersOf(table, [seat]), () =>
    say('you-were-removed', { title: titleOf(table), channel: channelMention(table) }),
  );
}

function departLobby(draft: Draft, userId: string): void {
  const seat = seatOf(draft.table, userId);
  const isHost = draft.table.hostId === userId;
  if (seat === null && !isHost && !waiterAt(draft.table, userId)) {
    throw new Refusal(say('not-in-lobby'));
  }
  removeWaiter(draft, userId);
  draft.editBoard();
  if (seat !== null) removeFromLobby(draft, seat);
  if (isHost) passHostingOn(draft, (next) => say('host-has-left', { name: next }));
}

export function leaveLobby(context: Context, request: Request, gameId: string): Decision {
  return change(context, context.current(gameId), { action: 'leave', request }, (draft) => {
    if (draft.table.status === 'running') {
      throw new Refusal(say('leave-with-command'));
    }
    requireStatus(draft.table, 'lobby');
    departLobby(draft, request.person.id);
    return { text: say('you-left-lobby') };
  });
}
