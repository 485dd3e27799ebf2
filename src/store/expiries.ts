import { and, gt, isNotNull, notInArray, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Db } from './schema.ts';
import { confirmations, dms, games, guilds, OPEN_STATUSES } from './schema.ts';

/**
 * Moves every time at which something is deleted or lapses along with a gap in the clock. Only time
 * that the bot has lived through then counts, so a clock that jumps ahead deletes nothing.
 */
export function shiftExpiries(db: Db, gap: number): void {
  const shifted = (column: SQLiteColumn): SQL => sql`${column} + ${gap}`;
  const hasEnded = notInArray(games.status, [...OPEN_STATUSES]);
  db.update(games)
    .set({ wakeAt: shifted(games.wakeAt) })
    .where(and(isNotNull(games.wakeAt), hasEnded))
    .run();
  db.update(guilds)
    .set({ removedAt: shifted(guilds.removedAt) })
    .where(isNotNull(guilds.removedAt))
    .run();
  db.update(confirmations)
    .set({ askedAt: shifted(confirmations.askedAt) })
    .run();
  // A DM that waits for another try has waited long enough. An update waits for further changes.
  db.update(dms)
    .set({ notBefore: sql`iif(${dms.kind} = 'update', ${shifted(dms.notBefore)}, 0)` })
    .where(gt(dms.notBefore, 0))
    .run();
}
