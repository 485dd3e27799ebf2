import { and, asc, count, desc, eq, inArray, isNull } from 'drizzle-orm';
import { announcements, type Db, games } from '../schema.ts';

export type QueuedAnnouncement = typeof announcements.$inferSelect;

/** Each game's queue of announcements. */
export class Announcements {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  add(gameId: string, screen: string): void {
    this.#db.insert(announcements).values({ gameId, screen }).run();
  }

  next(gameId: string): QueuedAnnouncement | undefined {
    return this.#first(gameId, asc);
  }

  /** The newest one, unless it is also the next, which may be on its way already. */
  lastUntried(gameId: string): QueuedAnnouncement | undefined {
    const last = this.#first(gameId, desc);
    return last && last.id !== this.next(gameId)?.id ? last : undefined;
  }

  rewrite(id: number, screen: string): void {
    this.#db.update(announcements).set({ screen }).where(eq(announcements.id, id)).run();
  }

  count(gameId: string): number {
    const waiting = this.#db.select({ all: count() }).from(announcements);
    return waiting.where(eq(announcements.gameId, gameId)).get()?.all ?? 0;
  }

  remove(id: number): void {
    this.#db.delete(announcements).where(eq(announcements.id, id)).run();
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

  #first(gameId: string, order: typeof asc): QueuedAnnouncement | undefined {
    return this.#db
      .select()
      .from(announcements)
      .where(eq(announcements.gameId, gameId))
      .orderBy(order(announcements.id))
      .get();
  }
}
