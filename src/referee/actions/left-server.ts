import { at } from '../../engine/seats.ts';
import { type Context, type Decision, noReply } from '../action.ts';
import { change } from '../change.ts';
import type { Draft } from '../draft.ts';
import { makeHost, vacate } from '../hosting-acts.ts';
import { closeLobby } from '../lobby-endings.ts';
import { removeFromLobby } from '../lobby-seats.ts';
import { settledTable } from '../lookup.ts';
import { lapseMotions } from '../motions/open-and-close.ts';
import { removeWaiter, waiterAt } from '../open-seats.ts';
import { bold, holdersOf, hostNameAt, isInPlay, seatOf, standingOf, type Table } from '../table.ts';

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
    const { rollCall } = draft.table.details;
    if (!rollCall) return;
    draft.updateDetails({
      rollCall: { ...rollCall, userIds: rollCall.userIds.filter((id) => id !== userId) },
    });
  });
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
  draft.announce(`${bold(name)} has left the server.`);
  lapseMotions(draft, ({ byId }) => byId === userId);
  if (seat !== null && status === 'lobby') removeFromLobby(draft, seat);
  if (seat !== null && status === 'running') vacate(draft, seat);
  if (hostId === userId && draft.table.status !== 'finished') replaceHost(draft);
}

function replaceHost(draft: Draft): void {
  const heir = heirAt(draft.table) ?? draft.table.details.rollCall?.standIn;
  if (heir) {
    draft.announce(`${bold(heir.name)}, you host now. \`/help\` says what a host can do.`, {
      ping: [heir.userId],
    });
    makeHost(draft, heir.userId, { hostName: heir.name });
  } else if (draft.table.status === 'lobby') {
    closeLobby(draft, 'everyone has left');
  } else {
    makeHost(draft, null, { hostName: 'nobody' });
  }
}

/** The first person seated, and if possible one who is still in play and has not gone quiet. */
function heirAt(table: Table): { userId: string; name: string } | undefined {
  const { holdingUp = [], outOfPlay = [] } = table.status === 'running' ? standingOf(table) : {};
  const people = table.details.players.flatMap(({ name }, seat) =>
    holdersOf(table, [seat]).map((userId) => ({ userId, name, seat })),
  );
  return (
    people.find(({ seat }) => !holdingUp.includes(seat) && !outOfPlay.includes(seat)) ?? people[0]
  );
}
