import { DAY } from '../../engine/time.ts';
import type { GameRow } from '../../store/games.ts';
import type { Referee } from '../referee.ts';
import { QUESTION_LIFETIME } from './ask.ts';
import { block } from './blockage.ts';

const KEEP_AFTER_REMOVAL = 30 * DAY;

/** A week after a game left play, only its story is kept; a lobby has none. */
export function tidyEndedGame(referee: Referee, row: GameRow): void {
  const { store, tables } = referee;
  const table = row.status === 'reset' ? referee.peek(row.id) : undefined;
  if (table?.state !== undefined) {
    const cause = { action: 'archive', request: null };
    referee.changeUnsettled(table, cause, (draft) => {
      draft.archive('reset');
      // It stopped when it was reset, and its working data has had its week.
      draft.update({ statusAt: table.statusAt, wakeAt: draft.now });
    });
    return;
  }
  store.transaction(() => {
    if (row.status !== 'finished') return store.games.remove(row.id);
    store.games.shred(row.id);
    store.games.update(row.id, { wakeAt: null });
  });
  tables.drop(row.id);
}

/** Starts the countdown to deleting a server's games, and pauses them in case the bot comes back. */
export function removedFromServer(referee: Referee, guildId: string): void {
  const { guilds, games } = referee.store;
  if (guilds.get(guildId)?.removedAt !== null) return;
  for (const game of games.openInGuild(guildId)) {
    if (game.blocked === null) block(referee, game.id, 'forbidden');
  }
  referee.uptime.catchUp(referee.now());
  guilds.update(guildId, { removedAt: referee.now() });
}

export function addedToServer(referee: Referee, guildId: string): void {
  const { guilds } = referee.store;
  if (guilds.get(guildId)?.removedAt) guilds.update(guildId, { removedAt: null });
}

/** Catches up with the servers that added or removed the bot while it was not running. */
export function reconcileServers(referee: Referee, isIn: (guildId: string) => boolean): void {
  for (const { id, removedAt } of referee.store.guilds.all()) {
    if (isIn(id) && removedAt !== null) addedToServer(referee, id);
    if (!isIn(id) && removedAt === null) removedFromServer(referee, id);
  }
}

/** Deletes what has outlived its use and belongs to no game's own clock. */
export function sweep(referee: Referee): void {
  const { guilds, confirmations } = referee.store;
  const now = referee.now();
  referee.uptime.catchUp(now);
  confirmations.removeOlderThan(now - QUESTION_LIFETIME);
  for (const guildId of guilds.removedBy(now - KEEP_AFTER_REMOVAL)) {
    guilds.erase(guildId);
    referee.tables.dropAll();
    referee.log.info({ guildId }, 'Deleted the games of a server that removed the bot');
  }
}
