import {
  and,
  asc,
  desc,
  gt,
  gte,
  isNotNull,
  lt,
  lte,
  notInArray,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Installation } from './installation.ts';
import { confirmations, type Db, dms, games, guilds } from './schema.ts';

/** Few enough to move between two presses. */
const GAMES_AT_A_TIME = 500;

/** The ended games that expire between `after` and `before` have yet to be moved by `gap`. */
interface Backlog {
  readonly gap: number;
  readonly after?: number;
  readonly before?: number;
}

const shifted = (column: SQLiteColumn, gap: number): SQL => sql`${column} + ${gap}`;

function leftIn({
  after = Number.MIN_SAFE_INTEGER,
  before = Number.MAX_SAFE_INTEGER,
}: Backlog): SQL | undefined {
  return and(
    gt(games.wakeAt, after),
    lt(games.wakeAt, before),
    notInArray(games.status, ['lobby', 'running']),
  );
}

/**
 * Moves every time at which something is deleted or lapses along with a gap in the clock. Only time
 * that the bot has lived through then counts, so a clock that jumps ahead deletes nothing.
 */
export class Expiries {
  readonly #db: Db;
  readonly #installation: Installation;

  constructor(db: Db, installation: Installation) {
    this.#db = db;
    this.#installation = installation;
  }

  /** Some ended games seem due sooner or later than they are, until `catchUp` has reached them. */
  areBehind(): boolean {
    return this.#backlog() !== undefined;
  }

  shift(gap: number): void {
    this.catchUpAtOnce();
    this.#shiftGames({ gap });
    this.#db
      .update(guilds)
      .set({ removedAt: shifted(guilds.removedAt, gap) })
      .where(isNotNull(guilds.removedAt))
      .run();
    this.#db
      .update(confirmations)
      .set({ askedAt: shifted(confirmations.askedAt, gap) })
      .run();
    // A DM that waits for another try has waited long enough. An update waits for further changes.
    this.#db
      .update(dms)
      .set({ notBefore: sql`iif(${dms.kind} = 'update', ${shifted(dms.notBefore, gap)}, 0)` })
      .where(gt(dms.notBefore, 0))
      .run();
  }

  /** Moves a slice of the ended games that `shift` has left. */
  catchUp(): void {
    const backlog = this.#backlog();
    if (backlog) this.#shiftGames(backlog);
  }

  /** The clock has jumped back, and some ended games have yet to follow it. */
  areTooLate(): boolean {
    return (this.#backlog()?.gap ?? 0) < 0;
  }

  catchUpAtOnce(): void {
    while (this.areBehind()) this.catchUp();
  }

  #backlog(): Backlog | undefined {
    const stored = this.#installation.get('expiry-backlog');
    return stored === undefined ? undefined : JSON.parse(stored);
  }

  /**
   * They go in the order that takes each game out of the span of those that are left. After an outage,
   * one that ends meanwhile is beyond that span too. After a jump back it may lie within it.
   */
  #shiftGames(backlog: Backlog): void {
    const { gap } = backlog;
    const edge = this.#endOfSlice(backlog);
    const inSlice = edge === undefined ? undefined : (gap < 0 ? lte : gte)(games.wakeAt, edge);
    this.#db
      .update(games)
      .set({ wakeAt: shifted(games.wakeAt, gap) })
      .where(and(leftIn(backlog), inSlice))
      .run();
    const rest: Backlog = gap < 0 ? { gap, after: edge } : { gap, before: edge };
    if (edge === undefined) this.#installation.remove('expiry-backlog');
    else this.#installation.set('expiry-backlog', JSON.stringify(rest));
  }

  /** Nothing if all that are left fit into one. */
  #endOfSlice(backlog: Backlog): number | undefined {
    const last = this.#db
      .select({ wakeAt: games.wakeAt })
      .from(games)
      .where(leftIn(backlog))
      .orderBy((backlog.gap < 0 ? asc : desc)(games.wakeAt))
      .limit(1)
      .offset(GAMES_AT_A_TIME - 1)
      .get();
    return last?.wakeAt ?? undefined;
  }
}
