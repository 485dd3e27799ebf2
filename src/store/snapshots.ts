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
  };
}

/** The state of each game, as JSON. */
export class Snapshots {
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#query = prepare(db);
  }

  get(gameId: string): typeof snapshots.$inferSelect | undefined {
    return this.#query.get.get({ gameId });
  }

  save(snapshot: typeof snapshots.$inferSelect): void {
    this.#query.save.run(snapshot);
  }
}
