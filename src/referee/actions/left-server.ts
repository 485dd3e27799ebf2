import { at } from '../../engine/seats.ts';
import type { Context, Decision } from '../action.ts';
import { change } from '../change.ts';
import type { Draft } from '../draft.ts';
import { makeHost, vacate } from '../hosting-acts.ts';
import { closeLobby } from '../lobby-endings.ts';
import { lapseMotions } from '../motions/open-and-close.ts';
import { bold, holdersOf, hostNameAt, isInPlay, seatOf, standingOf, type Table } from '../table.ts';
import { removeFromLobby } from './lobby.ts';

/** Discord says that this person is no longer in the game's server. */
export function leftServer(context: Context, gameId: string, userId: string): Decision<void> {
  return change(
    context,
    context.current(gameId),
    { action: 'left-server', request: null },
    (draft) => {
      const { table } = draft;
      const { status, hostId, details } = table;
      const seat = seatOf(table, userId);
      if (!isInPlay(table) || (seat === null && hostId !== userId)) return;
      const name = seat === null ? hostNameAt(table) : at(details.players, seat).name;
      draft.announce(`${bold(name)} has left the server.`);
      if (seat !== null && status === 'lobby') removeFromLobby(context, draft, seat);
      if (seat !== null && status === 'running') vacate(draft, seat);
      lapseMotions(draft, ({ byId }) => byId === userId);
      if (hostId === userId && draft.table.status !== 'finished') replaceHost(draft);
    },
  );
}

function replaceHost(draft: Draft): void {
  const heir = heirAt(draft.table);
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
