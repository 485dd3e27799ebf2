import { DAY } from '../../engine/time/time.ts';
import type { GameRow } from '../../store/games.ts';
import { archiveGame } from '../play/run-rules.ts';
import { wasReset } from '../records/account.ts';
import { type Context, change, type Decision, decision, noReply } from '../table/action.ts';
import { QUESTION_LIFETIME } from '../table/ask.ts';
import { KEEP_ENDED } from '../table/table.ts';
import { block } from './blockage.ts';

const KEEP_AFTER_REMOVAL = 30 * DAY;
const PAUSED_AT_A_TIME = 8;

/** A week after a game left play, only its story is kept; a lobby has none. */
export function clearEndedGame(context: Context, { id: gameId, status }: GameRow): Decision<void> {
  const table = status === 'reset' ? context.peek(gameId) : undefined;
  if (table?.state !== undefined) {
    return change(context, table, { action: 'archive', request: null }, (draft) => {
      archiveGame(draft, 'reset');
      // The game ended when it was reset, and its working data has been kept for a week, so it is due again now.
      const statusAt = Math.min(table.statusAt, draft.now - KEEP_ENDED);
      draft.update({ statusAt, wakeAt: draft.now });
    });
  }
  const ended = context.peek(gameId);
  if (status === 'finished')
    return noReply([
      { type: 'shred-game', gameId, withDiaries: ended !== undefined && wasReset(ended) },
    ]);
  // The lobby may have sent a DM to somebody since their `/me forget`, which stored their contact again.
  const contacts = (ended?.details.upkeep.toForget ?? []).map(
    (userId) => ({ type: 'forget-person', userId }) as const,
  );
  return noReply([...contacts, { type: 'remove-game', gameId }]);
}

/** Starts the countdown to deleting a server's games. `pauseSomeGames` has to follow. */
export function removedFromServer({ stored, now }: Context, guildId: string): Decision<void> {
  if (stored.guilds.get(guildId)?.removedAt !== null) return noReply();
  return noReply([{ type: 'update-server', guildId, changes: { removedAt: now } }]);
}

/** Pauses a few games of servers that have removed the bot, in case it returns. Replies whether there may be more. */
export function pauseSomeGames(context: Context): Decision<boolean> {
  const gameIds = context.stored.games.unblockedInLostServers(PAUSED_AT_A_TIME);
  const pauses = gameIds.flatMap((gameId) => block(context, gameId, 'forbidden').effects);
  return decision(gameIds.length === PAUSED_AT_A_TIME, ...pauses);
}

/** Notes the servers that have the bot. Replies with those that it did not know it was in. */
export function addedToServers(
  { stored }: Context,
  guildIds: readonly string[],
): Decision<string[]> {
  const removedAt = new Map(stored.guilds.all().map((row) => [row.id, row.removedAt]));
  const added = guildIds.filter((guildId) => removedAt.get(guildId) !== null);
  return {
    reply: added,
    effects: added.map((guildId) => ({
      type: 'update-server',
      guildId,
      changes: { removedAt: null },
    })),
  };
}

/** Catches up with the servers that removed the bot while it was not running. */
export function noteLostServers(
  context: Context,
  isIn: (guildId: string) => boolean,
): Decision<void> {
  const lost = context.stored.guilds
    .all()
    .filter(({ id, removedAt }) => removedAt === null && !isIn(id));
  return noReply(lost.flatMap(({ id }) => removedFromServer(context, id).effects));
}

/**
 * Deletes a slice of a server that removed the bot long ago, or else the expired confirmations. If it
 * replies with a server's id, there may be more to delete.
 */
export function sweep({ stored, now }: Context): Decision<string | undefined> {
  const [guildId] = stored.guilds.removedBy(now - KEEP_AFTER_REMOVAL);
  if (guildId !== undefined) return decision(guildId, { type: 'erase-server', guildId });
  return decision(undefined, {
    type: 'expire-confirmations',
    askedBefore: now - QUESTION_LIFETIME,
  });
}
