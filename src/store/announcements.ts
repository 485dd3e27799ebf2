import { and, asc, count, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import { announcements, type Db, games } from './schema.ts';

export type QueuedAnnouncement = typeof announcements.$inferSelect;

const slot = sql.placeholder;

function prepare(db: Db) {
  return {
    add: db
      .insert(announcements)
      .values({ gameId: slot('gameId'), screen: slot('screen') })
      .prepare(),
    // `get` stops at the first row. With a bound limit, SQLite would plan the query at each call.
    next: db
      .select()
      .from(announcements)
      .where(eq(announcements.gameId, slot('gameId')))
      .orderBy(asc(announcements.id))
      .prepare(),
    last: db
      .select()
      .from(announcements)
      .where(eq(announcements.gameId, slot('gameId')))
      .orderBy(desc(announcements.id))
      .prepare(),
    count: db
      .select({ waiting: count() })
      .from(announcements)
      .where(eq(announcements.gameId, slot('gameId')))
      .prepare(),
    remove: db
      .delete(announcements)
      .where(eq(announcements.id, slot('id')))
      .prepare(),
  };
}

/** Each game's queue of announcements. */
export class Announcements {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  add(gameId: string, screen: string): void {
    this.#query.add.run({ gameId, screen });
  }

  next(gameId: string): QueuedAnnouncement | undefined {
    return this.#query.next.get({ gameId });
  }

  /** The newest one, unless it is also the next, which may be on its way already. */
  lastUntried(gameId: string): QueuedAnnouncement | undefined {
    const last = this.#query.last.get({ gameId });
    return last && last.id !== this.next(gameId)?.id ? last : undefined;
  }

  rewrite(id: number, screen: string): void {
    this.#db.update(announcements).set({ screen }).where(eq(announcements.id, id)).run();
  }

  count(gameId: string): number {
    return this.#query.count.get({ gameId })?.waiting ?? 0;
  }

  remove(id: number): void {
    this.#query.remove.run({ id });
  }

  /** How many games have announcements on their way to this channel. */
  gamesWaitingIn(channelId: string): number {
    const waiting = this.#db.select({ id: announcements.gameId }).from(announcements);
    return this.#db
      .select({ id: games.id })
      .from(games)
      .where(and(inArray(games.id, waiting), eq(games.channelId, channelId), isNull(games.blocked)))
      .all().length;
  }

  waitingGames(): string[] {
    const rows = this.#db.selectDistinct({ id: announcements.gameId }).from(announcements).all();
    return rows.map((row) => row.id);
  }
}
