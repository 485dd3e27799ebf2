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
    replace: db
      .update(snapshots)
      .set({ state: sql`${slot('state')}` })
      .where(eq(snapshots.gameId, slot('gameId')))
      .prepare(),
  };
}

interface Unwritten {
  readonly gameId: string;
  readonly state: unknown;
}

/** The state of each game, as JSON. */
export class Snapshots {
  readonly #query: ReturnType<typeof prepare>;
  /** `Store.transaction` writes it before the commit, and puts the earlier one back if it undoes its work. */
  unwritten: Unwritten | undefined;

  constructor(db: Db) {
    this.#query = prepare(db);
  }

  get(gameId: string): typeof snapshots.$inferSelect | undefined {
    this.write();
    return this.#query.get.get({ gameId });
  }

  /** For a game's first state. */
  save(snapshot: typeof snapshots.$inferSelect): void {
    this.write();
    this.#query.save.run(snapshot);
  }

  /** Call it inside a transaction. Of several moves in a row in one game, only the last state is written. */
  replace(gameId: string, state: unknown): void {
    if (this.unwritten?.gameId !== gameId) this.write();
    this.unwritten = { gameId, state };
  }

  write(): void {
    if (!this.unwritten) return;
    const { gameId, state } = this.unwritten;
    this.#query.replace.run({ gameId, state: JSON.stringify(state) });
    this.unwritten = undefined;
  }
}
