import { and, asc, eq, lte, min, sql } from 'drizzle-orm';
import type { Db } from './schema.ts';
import { dms } from './schema.ts';

export type QueuedDm = typeof dms.$inferSelect;
export type NewDm = Pick<QueuedDm, 'userId' | 'kind'> & { readonly notice?: string };

const slot = sql.placeholder;

function prepare(db: Db) {
  return {
    add: db
      .insert(dms)
      .values({
        gameId: slot('gameId'),
        userId: slot('userId'),
        kind: slot('kind'),
        notice: slot('notice'),
        urgent: slot('urgent'),
      })
      .prepare(),
    withdraw: db
      .delete(dms)
      .where(
        and(
          eq(dms.gameId, slot('gameId')),
          eq(dms.userId, slot('userId')),
          eq(dms.kind, slot('kind')),
        ),
      )
      .prepare(),
    next: db
      .select()
      .from(dms)
      .where(and(eq(dms.urgent, slot('urgent')), lte(dms.notBefore, slot('now'))))
      .orderBy(asc(dms.id))
      .prepare(),
    nextAt: db
      .select({ at: min(dms.notBefore) })
      .from(dms)
      .prepare(),
    remove: db
      .delete(dms)
      .where(eq(dms.id, slot('id')))
      .prepare(),
  };
}

/** The queue of DMs and other tasks about one person. */
export class DmQueue {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  /** Replaces a waiting DM of the same kind. The new id keeps one in flight from erasing it. */
  add(gameId: string, { userId, kind, notice }: NewDm, urgent: boolean): void {
    this.#query.withdraw.run({ gameId, userId, kind });
    if (kind === 'card') this.#query.withdraw.run({ gameId, userId, kind: 'reminder' });
    this.#query.add.run({ gameId, userId, kind, notice: notice ?? null, urgent });
  }

  next(now: number): QueuedDm | undefined {
    return this.#query.next.get({ now, urgent: 1 }) ?? this.#query.next.get({ now, urgent: 0 });
  }

  /** When the first waiting DM may go, or null if none waits. */
  nextAt(): number | null {
    return this.#query.nextAt.get()?.at ?? null;
  }

  postpone(id: number, notBefore: number, failures: number): void {
    this.#db.update(dms).set({ notBefore, failures }).where(eq(dms.id, id)).run();
  }

  remove(id: number): void {
    this.#query.remove.run({ id });
  }
}
