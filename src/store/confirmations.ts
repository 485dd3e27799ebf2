import { and, eq, gte, lt } from 'drizzle-orm';
import { confirmations, type Db } from './schema.ts';

export type Confirmation = typeof confirmations.$inferSelect;

/** The actions that wait for a `Confirm`. */
export class Confirmations {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  add(confirmation: Confirmation): void {
    this.#db.insert(confirmations).values(confirmation).onConflictDoNothing().run();
  }

  get(id: string, userId: string, askedSince: number): Confirmation | undefined {
    const mine = and(eq(confirmations.id, id), eq(confirmations.userId, userId));
    return this.#db
      .select()
      .from(confirmations)
      .where(and(mine, gte(confirmations.askedAt, askedSince)))
      .get();
  }

  remove(id: string): void {
    this.#db.delete(confirmations).where(eq(confirmations.id, id)).run();
  }

  removeAll(): void {
    this.#db.delete(confirmations).run();
  }

  removeAllOf(userId: string): void {
    this.#db.delete(confirmations).where(eq(confirmations.userId, userId)).run();
  }

  removeOlderThan(time: number): void {
    this.#db.delete(confirmations).where(lt(confirmations.askedAt, time)).run();
  }
}
