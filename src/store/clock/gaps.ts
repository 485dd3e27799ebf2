import { and, eq, gt, inArray, isNotNull, lte, notInArray, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import { confirmations, type Db, dms, games, guilds } from '../schema.ts';

const IN_PLAY = ['lobby', 'running'] as const;

const shifted = (column: SQLiteColumn, by: number): SQL => sql`${column} + ${by}`;

/** What an outage, or a jump of the clock, does to the times that are stored. */
export class Gaps {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Notes the gap on each game in play that is due by `dueBy`, and wakes it. */
  tellGames(from: number, until: number, dueBy: number): void {
    this.#db
      .update(games)
      .set({
        outageFrom: sql`coalesce(${games.outageFrom}, ${from})`,
        outageUntil: until,
        wakeAt: sql`min(${games.wakeAt}, ${until})`,
      })
      .where(and(lte(games.wakeAt, dueBy), inArray(games.status, IN_PLAY)))
      .run();
  }

  /** Only time in which the bot ran counts towards a deletion, so a clock that jumps deletes nothing. */
  putOffDeletions(by: number): void {
    this.#db
      .update(games)
      .set({ wakeAt: shifted(games.wakeAt, by) })
      .where(and(gt(games.wakeAt, Number.MIN_SAFE_INTEGER), notInArray(games.status, [...IN_PLAY])))
      .run();
    this.#db
      .update(guilds)
      .set({ removedAt: shifted(guilds.removedAt, by) })
      .where(isNotNull(guilds.removedAt))
      .run();
    this.#db
      .update(confirmations)
      .set({ askedAt: shifted(confirmations.askedAt, by) })
      .run();
    // A DM that waits for another try has waited long enough. An update waits for further changes.
    this.#db
      .update(dms)
      .set({ notBefore: sql`iif(${dms.kind} = 'update', ${shifted(dms.notBefore, by)}, 0)` })
      .where(gt(dms.notBefore, 0))
      .run();
  }

  /** For games that finished under a clock that ran ahead, and so are dated after `now`. */
  correctDates(now: number, by: number): void {
    // Going by server lets the index find the few, without reading every game.
    const inAnyServer = inArray(games.guildId, this.#db.select({ id: guilds.id }).from(guilds));
    this.#db
      .update(games)
      .set({ statusAt: shifted(games.statusAt, by) })
      .where(and(inAnyServer, eq(games.status, 'finished'), gt(games.statusAt, now)))
      .run();
  }
}
