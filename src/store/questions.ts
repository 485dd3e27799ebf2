import { and, eq, gte, lt } from 'drizzle-orm';
import { questions } from './schema.ts';
import type { Db } from './store.ts';

type Question = typeof questions.$inferSelect;

/** The acts that wait for a `Confirm`. */
export class Questions {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  add(question: Question): void {
    this.#db.insert(questions).values(question).onConflictDoNothing().run();
  }

  get(id: string, userId: string, askedSince: number): Question | undefined {
    const mine = and(eq(questions.id, id), eq(questions.userId, userId));
    return this.#db
      .select()
      .from(questions)
      .where(and(mine, gte(questions.askedAt, askedSince)))
      .get();
  }

  remove(id: string): void {
    this.#db.delete(questions).where(eq(questions.id, id)).run();
  }

  removeAll(): void {
    this.#db.delete(questions).run();
  }

  removeAllOf(userId: string): void {
    this.#db.delete(questions).where(eq(questions.userId, userId)).run();
  }

  removeOlderThan(time: number): void {
    this.#db.delete(questions).where(lt(questions.askedAt, time)).run();
  }
}
