import { and, eq, ne, sql } from 'drizzle-orm';
import { type Db, people } from '../schema.ts';

export type Contact = Omit<typeof people.$inferSelect, 'userId'>;

/** As many notices as fit beside an answer. */
const MOST_UNTOLD = 5;

const STRANGER: Contact = { dmChannelId: null, dms: 'on', language: null, untoldBlockages: null };

function prepare(db: Db) {
  return db
    .select({
      dmChannelId: people.dmChannelId,
      dms: people.dms,
      language: people.language,
      untoldBlockages: people.untoldBlockages,
    })
    .from(people)
    .where(eq(people.userId, sql.placeholder('userId')))
    .prepare();
}

/** How each person can be reached by DM, and in which language. */
export class People {
  readonly #db: Db;
  readonly #get: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#get = prepare(db);
  }

  get(userId: string): Contact {
    return this.#get.get({ userId }) ?? STRANGER;
  }

  update(userId: string, changes: Partial<Contact>): void {
    this.#db
      .insert(people)
      .values({ userId, ...changes })
      .onConflictDoUpdate({ target: people.userId, set: changes })
      .run();
  }

  addUntoldBlockage(userId: string, gameId: string): void {
    const earlier = this.get(userId).untoldBlockages ?? [];
    this.update(userId, {
      untoldBlockages: [...new Set([...earlier, gameId])].slice(-MOST_UNTOLD),
    });
  }

  everybody(): string[] {
    return this.#db
      .select({ id: people.userId })
      .from(people)
      .all()
      .map(({ id }) => id);
  }

  /** A refusal of DMs is kept: forgetting it would start them again. */
  forget(userId: string): void {
    const person = eq(people.userId, userId);
    this.#db
      .delete(people)
      .where(and(person, ne(people.dms, 'off')))
      .run();
    this.#db
      .update(people)
      .set({ ...STRANGER, dms: 'off' })
      .where(person)
      .run();
  }
}
