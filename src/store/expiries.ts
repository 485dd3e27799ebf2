import { and, desc, gt, gte, isNotNull, lt, notInArray, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Installation } from './installation.ts';
import type { Db } from './schema.ts';
import { confirmations, dms, games, guilds, OPEN_STATUSES } from './schema.ts';

/** Few enough to move between two presses. */
const GAMES_AT_A_TIME = 500;

/** The ended games that expire before `before` have yet to be moved by `gap`. */
interface Backlog {
  readonly gap: number;
  readonly before: number;
}

const shifted = (column: SQLiteColumn, gap: number): SQL => sql`${column} + ${gap}`;

function endedAndExpiring(before: number): SQL | undefined {
  return and(lt(games.wakeAt, before), notInArray(games.status, [...OPEN_STATUSES]));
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

  /** Some ended games seem due sooner than they are, until `catchUp` has reached them. */
  areBehind(): boolean {
    return this.#backlog() !== undefined;
  }

  shift(gap: number): void {
    while (this.areBehind()) this.catchUp();
    this.#shiftGames({ gap, before: Number.MAX_SAFE_INTEGER });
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

  #backlog(): Backlog | undefined {
    const stored = this.#installation.get('expiry-backlog');
    return stored === undefined ? undefined : JSON.parse(stored);
  }

  /**
   * The latest go first, so a game that has been moved, or ends meanwhile, is later than all that
   * are left. That does not hold for a jump back, which is therefore done at once.
   */
  #shiftGames({ gap, before }: Backlog): void {
    const earliest = gap < 0 ? undefined : this.#startOfSlice(before);
    const inSlice = earliest === undefined ? undefined : gte(games.wakeAt, earliest);
    this.#db
      .update(games)
      .set({ wakeAt: shifted(games.wakeAt, gap) })
      .where(and(endedAndExpiring(before), inSlice))
      .run();
    if (earliest === undefined) this.#installation.remove('expiry-backlog');
    else this.#installation.set('expiry-backlog', JSON.stringify({ gap, before: earliest }));
  }

  /** Nothing if all that are left fit into one. */
  #startOfSlice(before: number): number | undefined {
    const last = this.#db
      .select({ wakeAt: games.wakeAt })
      .from(games)
      .where(endedAndExpiring(before))
      .orderBy(desc(games.wakeAt))
      .limit(1)
      .offset(GAMES_AT_A_TIME - 1)
      .get();
    return last?.wakeAt ?? undefined;
  }
}
