import { and, desc, eq, inArray, lte, sql } from 'drizzle-orm';
import { type Db, journal } from './schema.ts';

export type JournalRow = Required<Omit<typeof journal.$inferInsert, 'id'>>;

const slot = sql.placeholder;

function prepare(db: Db) {
  return {
    byInteraction: db
      .select({ id: journal.id })
      .from(journal)
      .where(eq(journal.interactionId, slot('interactionId')))
      .prepare(),
    write: db
      .insert(journal)
      .values({
        gameId: slot('gameId'),
        interactionId: slot('interactionId'),
        at: slot('at'),
        entry: slot('entry'),
        seat: slot('seat'),
        step: slot('step'),
        handovers: slot('handovers'),
      })
      .prepare(),
  };
}

/** Every change to a game in play, in the order in which it was saved. */
export class Journal {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  has(interactionId: string): boolean {
    return this.#query.byInteraction.get({ interactionId }) !== undefined;
  }

  /** Newest first, from the end of a step back. `handovers` say whose: how often the seat had changed hands. */
  recordOf(
    of: { gameId: string; seat: number; handovers: readonly number[]; step: number },
    limit: number,
  ): JournalRow[] {
    return this.#db
      .select()
      .from(journal)
      .where(
        and(
          eq(journal.gameId, of.gameId),
          eq(journal.seat, of.seat),
          lte(journal.step, of.step),
          inArray(journal.handovers, of.handovers),
        ),
      )
      .orderBy(desc(journal.id))
      .limit(limit)
      .all();
  }

  write(row: JournalRow): void {
    this.#query.write.run(row);
  }
}
