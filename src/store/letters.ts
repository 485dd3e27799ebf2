import { and, asc, eq, lte, min, sql } from 'drizzle-orm';
import { letters } from './schema.ts';
import type { Db } from './store.ts';

export type Letter = typeof letters.$inferSelect;
export type NewLetter = Pick<Letter, 'userId' | 'kind'> & { readonly notice?: string };

const slot = sql.placeholder;

function prepare(db: Db) {
  return {
    add: db
      .insert(letters)
      .values({
        gameId: slot('gameId'),
        userId: slot('userId'),
        kind: slot('kind'),
        notice: slot('notice'),
        urgent: slot('urgent'),
      })
      .prepare(),
    withdraw: db
      .delete(letters)
      .where(
        and(
          eq(letters.gameId, slot('gameId')),
          eq(letters.userId, slot('userId')),
          eq(letters.kind, slot('kind')),
        ),
      )
      .prepare(),
    next: db
      .select()
      .from(letters)
      .where(and(eq(letters.urgent, slot('urgent')), lte(letters.notBefore, slot('now'))))
      .orderBy(asc(letters.id))
      .prepare(),
    nextAt: db
      .select({ at: min(letters.notBefore) })
      .from(letters)
      .prepare(),
    remove: db
      .delete(letters)
      .where(eq(letters.id, slot('id')))
      .prepare(),
  };
}

/** The queue of DMs and other errands about one person. */
export class Letters {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  /** Replaces a waiting letter of the same kind. The new id keeps one in flight from erasing it. */
  add(gameId: string, { userId, kind, notice }: NewLetter, urgent: boolean): void {
    this.#query.withdraw.run({ gameId, userId, kind });
    if (kind === 'card') this.#query.withdraw.run({ gameId, userId, kind: 'reminder' });
    this.#query.add.run({ gameId, userId, kind, notice: notice ?? null, urgent });
  }

  next(now: number): Letter | undefined {
    return this.#query.next.get({ now, urgent: 1 }) ?? this.#query.next.get({ now, urgent: 0 });
  }

  /** When the first waiting letter may go, or null if none waits. */
  nextAt(): number | null {
    return this.#query.nextAt.get()?.at ?? null;
  }

  postpone(id: number, notBefore: number, failures: number): void {
    this.#db.update(letters).set({ notBefore, failures }).where(eq(letters.id, id)).run();
  }

  remove(id: number): void {
    this.#query.remove.run({ id });
  }
}
