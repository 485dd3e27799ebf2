import { createHash } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { type Db, forgettings, forgotten } from './schema.ts';

export type Forgetting = typeof forgettings.$inferSelect;

export type Forgotten = typeof forgotten.$inferSelect;

export function fingerprintOf(userId: string): string {
  return createHash('sha256').update(userId).digest('hex');
}

/** The people whom `/me forget` has yet to remove from some of their games, and all who ever asked. */
export class Forgettings {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  oldest(): Forgetting | undefined {
    return this.#db.select().from(forgettings).orderBy(sql`rowid`).get();
  }

  add(forgetting: Forgetting): void {
    this.#db
      .insert(forgettings)
      .values(forgetting)
      .onConflictDoUpdate({ target: forgettings.userId, set: forgetting })
      .run();
  }

  note(one: Forgotten): void {
    this.#db
      .insert(forgotten)
      .values(one)
      .onConflictDoUpdate({ target: forgotten.fingerprint, set: one })
      .run();
  }

  /** When the person with this fingerprint last asked, if they ever did. */
  askedAt(fingerprint: string): number | undefined {
    return this.#db.select().from(forgotten).where(eq(forgotten.fingerprint, fingerprint)).get()
      ?.at;
  }

  remove(userId: string): void {
    this.#db.delete(forgettings).where(eq(forgettings.userId, userId)).run();
  }
}
