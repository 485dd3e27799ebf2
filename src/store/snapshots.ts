import { eq, sql } from 'drizzle-orm';
import { type Db, snapshots } from './schema.ts';

const slot = sql.placeholder;

function prepare(db: Db) {
  return {
    get: db
      .select()
      .from(snapshots)
      .where(eq(snapshots.gameId, slot('gameId')))
      .prepare(),
    save: db
      .insert(snapshots)
      .values({ gameId: slot('gameId'), state: slot('state') })
      .onConflictDoUpdate({ target: snapshots.gameId, set: { state: sql`excluded.state` } })
      .prepare(),
    // Unlike `save`, it does not bring back a row that has been deleted meanwhile.
    replace: db
      .update(snapshots)
      .set({ state: sql`${slot('state')}` })
      .where(eq(snapshots.gameId, slot('gameId')))
      .prepare(),
  };
}

/** The game that this transaction saved last, and a later state of it that is still to be written. */
interface Latest {
  readonly gameId: string;
  readonly unwritten?: unknown;
}

/** The state of each game, as JSON. */
export class Snapshots {
  readonly #query: ReturnType<typeof prepare>;
  /** `Store.transaction` flushes it before the commit, and puts the earlier one back when it undoes work. */
  latest: Latest | undefined;

  constructor(db: Db) {
    this.#query = prepare(db);
  }

  get(gameId: string): typeof snapshots.$inferSelect | undefined {
    this.flush();
    return this.#query.get.get({ gameId });
  }

  save(snapshot: typeof snapshots.$inferSelect): void {
    this.flush();
    this.#query.save.run(snapshot);
  }

  /**
   * Of several states in a row of one game, it skips those in the middle. The first is written at once, so that
   * a row that cannot be written fails its own move and not the whole batch.
   */
  saveInTransaction(gameId: string, state: unknown): void {
    const isRepeat = this.latest?.gameId === gameId;
    if (!isRepeat) this.save({ gameId, state: JSON.stringify(state) });
    this.latest = { gameId, unwritten: isRepeat ? state : undefined };
  }

  flush(): void {
    const { gameId, unwritten } = this.latest ?? {};
    if (unwritten !== undefined)
      this.#query.replace.run({ gameId, state: JSON.stringify(unwritten) });
    this.latest = undefined;
  }
}
