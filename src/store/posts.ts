import { asc, eq, sql } from 'drizzle-orm';
import { posts } from './schema.ts';
import type { Db } from './store.ts';

export type Post = typeof posts.$inferSelect;

const slot = sql.placeholder;

function prepare(db: Db) {
  return {
    add: db
      .insert(posts)
      .values({ gameId: slot('gameId'), screen: slot('screen') })
      .prepare(),
    // `get` stops at the first row. With a bound limit, SQLite would plan the query at each call.
    next: db
      .select()
      .from(posts)
      .where(eq(posts.gameId, slot('gameId')))
      .orderBy(asc(posts.id))
      .prepare(),
    remove: db
      .delete(posts)
      .where(eq(posts.id, slot('id')))
      .prepare(),
  };
}

/** Each game's queue of announcements. */
export class Posts {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  add(gameId: string, screen: string): void {
    this.#query.add.run({ gameId, screen });
  }

  next(gameId: string): Post | undefined {
    return this.#query.next.get({ gameId });
  }

  remove(id: number): void {
    this.#query.remove.run({ id });
  }

  waitingGames(): string[] {
    const rows = this.#db.selectDistinct({ id: posts.gameId }).from(posts).all();
    return rows.map((row) => row.id);
  }
}
