import { and, desc, eq } from 'drizzle-orm';
import type { GameRow } from './games.ts';
import { type Db, games, IS_OPEN, seats } from './schema.ts';

/** Who sits in which open game, so that a person's games are found without reading any. */
export class Seats {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** In one server or in all, newest first. */
  gamesOf(userId: string, guildId: string | null): Pick<GameRow, 'id' | 'status'>[] {
    return this.#db
      .select({ id: games.id, guildId: games.guildId, status: games.status })
      .from(seats)
      .innerJoin(games, eq(games.id, seats.gameId))
      .where(and(eq(seats.userId, userId), IS_OPEN))
      .orderBy(desc(games.statusAt))
      .all()
      .filter((row) => guildId === null || row.guildId === guildId);
  }

  set(gameId: string, userIds: readonly string[]): void {
    this.#db.delete(seats).where(eq(seats.gameId, gameId)).run();
    if (userIds.length === 0) return;
    this.#db
      .insert(seats)
      .values(userIds.map((userId) => ({ gameId, userId })))
      .run();
  }
}
