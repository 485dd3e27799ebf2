import { counted } from '../../engine/text.ts';
import type { Details } from '../details.ts';
import type { Draft } from '../draft.ts';
import type { Referee } from '../referee.ts';
import type { Request } from '../request.ts';
import type { Screen } from '../screens/screen.ts';
import type { Table } from '../table.ts';
import { ask } from './ask.ts';

/** Gives a new player's DMs a fresh try, and opens the channel while it follows their own press. */
export function prepareDms(referee: Referee, draft: Draft, userId: string): void {
  const { dms, dmChannelId } = referee.store.people.get(userId);
  if (dms === 'off') return;
  if (dms !== 'on') referee.store.people.update(userId, { dms: 'on' });
  if (dmChannelId === null) draft.dms.push({ userId, kind: 'open-dm' });
}

/** Without a wish, it switches to the other setting. */
export function setDms(referee: Referee, request: Request, wanted: boolean | null): Screen {
  const { people } = referee.store;
  const on = wanted ?? people.get(request.person.id).dms !== 'on';
  referee.store.transaction(() => people.update(request.person.id, { dms: on ? 'on' : 'off' }));
  return {
    text: on
      ? 'DMs are **on**: your cards and reminders will come by DM as well.'
      : 'DMs are **off**, also about games that you host. **My card** on the board, or `/card`, has everything you need.',
  };
}

export function askToForget(referee: Referee, request: Request): Screen {
  const question =
    'Remove your name and id from every finished game and from the statistics, in every server? ' +
    'This cannot be undone.';
  return ask(referee, request, { name: 'forget' }, question);
}

export function forget(referee: Referee, request: Request): Screen {
  const { store, tables } = referee;
  const userId = request.person.id;
  const gameIds = store.records.gamesMentioning(userId);
  store.transaction(() => {
    for (const gameId of gameIds) {
      const table = referee.peek(gameId);
      // A record that cannot be read cannot be cleaned, and is of no use to anyone.
      if (table) tables.write(table, without(table, userId));
      else store.games.remove(gameId);
      tables.drop(gameId);
    }
    store.records.removeAppearances(userId);
    store.people.forget(userId);
    store.confirmations.removeAllOf(userId);
  });
  return {
    text:
      `You are gone from ${counted(gameIds.length, 'finished game')} and from the statistics. ` +
      'A game that is still open or can be restored keeps your seat, so ask again once it has ' +
      'ended. Messages already posted on Discord stay as they are.',
  };
}

function without(table: Table, userId: string): Table {
  const { details } = table;
  const wasHost = table.hostId === userId;
  const cleaned: Details = {
    ...details,
    hostName: wasHost ? 'a forgotten host' : details.hostName,
    firstPlayerId: details.firstPlayerId === userId ? null : details.firstPlayerId,
    players: details.players.map((player, seat) =>
      player.userId === userId
        ? { ...player, userId: null, name: `Forgotten player ${seat + 1}` }
        : player,
    ),
    formerPlayers: details.formerPlayers.map((player) =>
      player.userId === userId ? { ...player, userId: null, name: 'Forgotten player' } : player,
    ),
    sawSecrets: details.sawSecrets.filter((id) => id !== userId),
  };
  return { ...table, hostId: wasHost ? null : table.hostId, details: cleaned };
}
