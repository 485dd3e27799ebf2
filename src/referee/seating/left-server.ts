import { at } from '../../engine/seats.ts';
import { say } from '../../engine/words/say.ts';
import { removeFromLobby } from '../lobby/seats.ts';
import { lapseMotions } from '../motions/open-and-close.ts';
import { type Context, change, type Decision, noReply } from '../table/action.ts';
import type { Draft } from '../table/draft.ts';
import { settledTable } from '../table/lookup.ts';
import { updateRollCall } from '../table/roll-call.ts';
import { bold, hostNameAt, isInPlay, seatOf } from '../table/table.ts';
import { removeWaiter, waiterAt } from '../waiting/line.ts';
import { passHostingOn } from './host.ts';
import { vacate } from './leave.ts';

/** Discord has said whether this person is still in the game's server. */
export function membershipKnown(
  context: Context,
  gameId: string,
  userId: string,
  hasLeft: boolean,
): Decision<void> {
  const table = settledTable(context, gameId);
  if (!table || !isInPlay(table)) return noReply();
  return change(context, table, { action: 'membership', request: null }, (draft) => {
    if (hasLeft) leftServer(draft, userId);
    tickOff(draft, [userId]);
  });
}

/** Not being found costs nobody a seat: that takes Discord's word about that very person. */
export function rollAnswered(
  context: Context,
  gameId: string,
  asked: readonly string[],
  found: readonly string[],
): Decision<void> {
  const table = settledTable(context, gameId);
  if (!table || !isInPlay(table)) return noReply();
  return change(context, table, { action: 'membership', request: null }, (draft) => {
    tickOff(draft, found);
    const missing = asked.filter((userId) => !found.includes(userId));
    draft.sendDms(missing, 'check-membership');
  });
}

function tickOff(draft: Draft, answeredFor: readonly string[]): void {
  const asked = draft.table.details.rollCall?.userIds ?? [];
  updateRollCall(draft, { userIds: asked.filter((userId) => !answeredFor.includes(userId)) });
}

function leftServer(draft: Draft, userId: string): void {
  const { table } = draft;
  const { status, hostId, details } = table;
  const seat = seatOf(table, userId);
  if (waiterAt(table, userId)) {
    removeWaiter(draft, userId);
    draft.editBoard();
  }
  if (seat === null && hostId !== userId) return;

  const name = seat === null ? hostNameAt(table) : at(details.players, seat).name;
  draft.announce(() => say('left-the-server', { name: bold(name) }));
  lapseMotions(draft, ({ byId }) => byId === userId);
  if (seat !== null && status === 'lobby') removeFromLobby(draft, seat);
  if (seat !== null && status === 'running') vacate(draft, seat);
  if (hostId === userId && draft.table.status !== 'finished')
    passHostingOn(draft, (next) => say('you-host-now', { name: next }));
}
