import { eq, sql } from 'drizzle-orm';
import { type Db, forgettings } from './schema.ts';

export type Forgetting = typeof forgettings.$inferSelect;

function prepare(db: Db) {
  return db.select().from(forgettings).orderBy(sql`rowid`).prepare();
}

/** The people whom `/me forget` has yet to remove from some of their games. */
export class Forgettings {
  readonly #db: Db;
  readonly #oldest: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#oldest = prepare(db);
  }

  oldest(): Forgetting | undefined {
    return this.#oldest.get();
  }

  add(forgetting: Forgetting): void {
    this.#db
      .insert(forgettings)
      .values(forgetting)
      .onConflictDoUpdate({ target: forgettings.userId, set: forgetting })
      .run();
  }

  remove(userId: string): void {
    this.#db.delete(forgettings).where(eq(forgettings.userId, userId)).run();
  }
}
