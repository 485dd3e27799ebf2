import { and, desc, eq, sql } from 'drizzle-orm';
import type { GameRow } from './games.ts';
import { type Db, games, IS_OPEN, seats } from './schema.ts';

const slot = sql.placeholder;

function prepare(db: Db) {
  return {
    gamesOf: db
      .select({ id: games.id, guildId: games.guildId, status: games.status })
      .from(seats)
      .innerJoin(games, eq(games.id, seats.gameId))
      .where(and(eq(seats.userId, slot('userId')), IS_OPEN))
      .orderBy(desc(games.statusAt))
      .prepare(),
    clear: db
      .delete(seats)
      .where(eq(seats.gameId, slot('gameId')))
      .prepare(),
    add: db
      .insert(seats)
      .values({ gameId: slot('gameId'), userId: slot('userId') })
      .prepare(),
  };
}

/** Who sits in which open game, so that a person's games are found without reading any. */
export class Seats {
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#query = prepare(db);
  }

  /** In one server or in all, newest first. */
  gamesOf(userId: string, guildId: string | null): Pick<GameRow, 'id' | 'status'>[] {
    const rows = this.#query.gamesOf.all({ userId });
    return rows.filter((row) => guildId === null || row.guildId === guildId);
  }

  set(gameId: string, userIds: readonly string[]): void {
    this.#query.clear.run({ gameId });
    for (const userId of userIds) this.#query.add.run({ gameId, userId });
  }
}
