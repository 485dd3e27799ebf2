import { and, eq, ne, sql } from 'drizzle-orm';
import { type Db, people } from './schema.ts';

export type Contact = Omit<typeof people.$inferSelect, 'userId'>;

function prepare(db: Db) {
  return db
    .select({
      dmChannelId: people.dmChannelId,
      dms: people.dms,
      untoldBlockages: people.untoldBlockages,
    })
    .from(people)
    .where(eq(people.userId, sql.placeholder('userId')))
    .prepare();
}

/** How each person can be reached by DM. */
export class People {
  readonly #db: Db;
  readonly #get: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#get = prepare(db);
  }

  get(userId: string): Contact {
    return this.#get.get({ userId }) ?? { dmChannelId: null, dms: 'on', untoldBlockages: null };
  }

  update(userId: string, changes: Partial<Contact>): void {
    this.#db
      .insert(people)
      .values({ userId, ...changes })
      .onConflictDoUpdate({ target: people.userId, set: changes })
      .run();
  }

  /** A refusal of DMs is kept: forgetting it would start them again. */
  forget(userId: string): void {
    const person = eq(people.userId, userId);
    this.#db
      .delete(people)
      .where(and(person, ne(people.dms, 'off')))
      .run();
    this.#db.update(people).set({ dmChannelId: null, untoldBlockages: null }).where(person).run();
  }
}
