import { lines } from '../../engine/text.ts';
import { mayHost, requireBotPermissions, requireHost } from '../authority.ts';
import { visibleName } from '../names.ts';
import type { Referee } from '../referee.ts';
import { guildOf, type Person, Refusal, type Request } from '../request.ts';
import { THREAD_HINT } from '../screens/board.ts';
import type { Screen } from '../screens/screen.ts';
import { bold, nameAt, requireStatus, seatOf } from '../table.ts';
import { revive } from './reset.ts';

export function pause(referee: Referee, request: Request): Screen {
  return referee.change(referee.gameIn(request), { action: 'pause', request }, (draft) => {
    const { table } = draft;
    requireHost(table, request);
    requireStatus(table, 'running');
    if (table.details.pause === 'host') {
      throw new Refusal('The game is already paused. `/host resume` carries on.');
    }
    const stopped =
      table.game.pace === 'slow'
        ? 'The clock is stopped, and picks still save.'
        : 'Clocks and moves are stopped.';
    draft.announceAct(
      request.person,
      lines(`has paused the game. ${stopped}`, table.details.inThread && THREAD_HINT),
    );
    draft.pause('host');
    return { text: 'Paused. `/host resume` carries on.' };
  });
}

/** `/host resume` ends a pause, and also retries a blocked channel or a suspended game. */
export function resumeHere(referee: Referee, request: Request): Screen {
  const { games } = referee.store;
  if (games.openIn(request.channelId) === undefined) {
    const ended = games.latest(guildOf(request), request.channelId, 'finished');
    if (ended?.blocked && mayHost(ended, request)) return deliverResult(referee, request, ended.id);
  }
  const gameId = referee.gameIn(request);
  const row = games.get(gameId);
  if (row?.status !== 'suspended') return resume(referee, request, gameId);

  requireHost(row, request);
  revive(referee, request, gameId, (draft) => {
    draft.announceAct(request.person, 'has resumed the game.');
    if (draft.table.status === 'running') draft.resume();
  });
  return { text: 'The game is going again.' };
}

function deliverResult(referee: Referee, request: Request, gameId: string): Screen {
  requireBotPermissions(request, { pictures: false });
  referee.changeRows(gameId, { action: 'resume', request }, () =>
    referee.store.games.update(gameId, { blocked: null }),
  );
  return { text: 'The last game here is over, and I am posting the end of it now.' };
}

export function resume(referee: Referee, request: Request, gameId: string): Screen {
  return referee.change(gameId, { action: 'resume', request }, (draft) => {
    const { table } = draft;
    requireStatus(table, 'lobby', 'running');
    const { pause } = table.details;
    if (pause === null && table.blocked === null) throw new Refusal('The game is not paused.');
    if (pause !== 'anyone' || seatOf(table, request.person.id) === null)
      requireHost(table, request);
    requireBotPermissions(request, { pictures: false });

    draft.update({ blocked: null });
    draft.announceAct(request.person, 'has resumed the game.');
    if (pause !== null) draft.resume();
    return { text: 'The game is going again.' };
  });
}

export function transfer(referee: Referee, request: Request, heir: Person): Screen {
  return referee.change(referee.gameIn(request), { action: 'transfer', request }, (draft) => {
    requireHost(draft.table, request);
    requireStatus(draft.table, 'lobby', 'running');
    const hostName = nameAt(draft.table, heir);
    if (heir.id === draft.table.hostId) throw new Refusal(`${bold(hostName)} is already the host.`);
    draft.announceAct(request.person, `has made ${bold(hostName)} the host.`);
    draft.update({ hostId: heir.id });
    draft.updateDetails({ hostName: visibleName(heir) });
    return { text: `${bold(hostName)} is the host now.` };
  });
}
