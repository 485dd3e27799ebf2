import { and, asc, eq, gt, lte, min, notInArray, or, sql } from 'drizzle-orm';
import { MINUTE } from '../../engine/time/time.ts';
import { limitSlot } from '../limit.ts';
import { type Db, dms } from '../schema.ts';

export type QueuedDm = typeof dms.$inferSelect;
export type NewDm = Pick<QueuedDm, 'userId' | 'kind'> & {
  readonly notice?: string;
  readonly notBefore?: number;
};

/** DMs wait in four queues, each served oldest first. */
export type DmLine = Pick<QueuedDm, 'urgent' | 'first'>;

/** A DM that seems to be postponed for longer was put off under a clock that ran ahead, and is due. */
export const LONGEST_POSTPONEMENT = 15 * MINUTE;

const OUTDATES: Partial<Record<QueuedDm['kind'], readonly QueuedDm['kind'][]>> = {
  card: ['welcome', 'reminder', 'update'],
  result: ['update'],
};

const NOT_MESSAGES: QueuedDm['kind'][] = ['check-membership', 'roll-call'];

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
        notBefore: slot('notBefore'),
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
    due: db
      .select()
      .from(dms)
      .where(
        and(
          eq(dms.first, slot('first')),
          eq(dms.urgent, slot('urgent')),
          // The plus keeps SQLite on the index that has the queue's order.
          or(lte(sql`+${dms.notBefore}`, slot('now')), gt(sql`+${dms.notBefore}`, slot('latest'))),
        ),
      )
      .orderBy(asc(dms.id))
      .limit(limitSlot('most'))
      .prepare(),
    nextAt: db
      .select({ at: min(dms.notBefore) })
      .from(dms)
      .where(gt(dms.notBefore, slot('now')))
      .prepare(),
    remove: db
      .delete(dms)
      .where(eq(dms.id, slot('id')))
      .prepare(),
  };
}

/** The queue of DMs, and of questions about who is in the server. */
export class DmQueue {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  /** Replaces a waiting DM of the same kind. The new id keeps one in flight from erasing it. */
  add(gameId: string, { userId, kind, notice, notBefore = 0 }: NewDm, urgent: boolean): void {
    for (const outdated of [kind, ...(OUTDATES[kind] ?? [])]) {
      this.#query.withdraw.run({ gameId, userId, kind: outdated });
    }
    this.#query.add.run({ gameId, userId, kind, notice: notice ?? null, urgent, notBefore });
  }

  due({ urgent, first }: DmLine, now: number, most: number): QueuedDm[] {
    return this.#query.due.all({
      now,
      latest: now + LONGEST_POSTPONEMENT,
      most,
      urgent: Number(urgent),
      first: Number(first),
    });
  }

  /** When the next postponed DM may go, or null if there is none. */
  nextAt(now: number): number | null {
    return this.#query.nextAt.get({ now })?.at ?? null;
  }

  /** Moves all that waits for one person into the queue of first DMs, or out of it. */
  setFirst(userId: string, first: boolean): void {
    const ofPerson = and(eq(dms.userId, userId), notInArray(dms.kind, NOT_MESSAGES));
    this.#db.update(dms).set({ first }).where(ofPerson).run();
  }

  postpone(id: number, notBefore: number, failures: number): void {
    this.#db.update(dms).set({ notBefore, failures }).where(eq(dms.id, id)).run();
  }

  remove(id: number): void {
    this.#query.remove.run({ id });
  }
}
