import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { MINUTE } from '../engine/time/time.ts';
import { limitSlot } from './limit.ts';
import * as schema from './schema.ts';

/** Few enough to delete between two presses. */
const ROWS_AT_A_TIME = 500;
/** A server's next slice finishes a game that is half gone, unless the bot has been invited back. */
const LEFT_TO_NEXT_SLICE = MINUTE;

type OfGame = SQLiteTable & { readonly gameId: SQLiteColumn };

const { games, messages } = schema;
const slot = sql.placeholder;

/** Mail goes first, so that none is sent of a game that is half gone. */
const WORKING_DATA = [
  schema.announcements,
  schema.dms,
  schema.boards,
  schema.oldBoards,
  schema.snapshots,
  schema.journal,
  schema.notes,
  schema.story,
  schema.readers,
  schema.unread,
  schema.deliveries,
];

function prepare(db: schema.Db) {
  const someOf = (table: OfGame, among?: SQL) =>
    db
      .delete(table)
      .where(and(eq(table.gameId, slot('gameId')), among))
      .limit(limitSlot('limit'))
      .prepare();
  const working = WORKING_DATA.map((table) => someOf(table));
  return {
    working: [...working, someOf(messages, eq(messages.isDiary, false))],
    workingAndDiaries: [...working, someOf(messages)],
    all: [
      someOf(schema.appearances),
      ...working,
      someOf(messages),
      someOf(schema.facts),
      db
        .delete(games)
        .where(eq(games.id, slot('gameId')))
        .prepare(),
    ],
    ofGuild: db
      .select({ id: games.id })
      .from(games)
      .where(eq(games.guildId, slot('guildId')))
      .prepare(),
  };
}

type Queries = ReturnType<typeof prepare>;

/** Deletes games a slice at a time. Whatever a call leaves stays due, for the next. */
export class Shredder {
  readonly #db: schema.Db;
  readonly #query: Queries;

  constructor(db: schema.Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  /** What only a game in play needs: who made each secret move, private talk, and unsent mail. */
  shredWorkingData(gameId: string, withDiaries = false): void {
    const deletions = withDiaries ? this.#query.workingAndDiaries : this.#query.working;
    if (deleteUpTo(ROWS_AT_A_TIME, deletions, gameId) === 0) return;
    this.#db.update(games).set({ wakeAt: null }).where(eq(games.id, gameId)).run();
  }

  /** Returns how many more rows this slice may take. What is left of the game counts as closed. */
  removeGame(gameId: string, goOnAt: number, allowance = ROWS_AT_A_TIME): number {
    const spare = deleteUpTo(allowance, this.#query.all, gameId);
    if (spare > 0) return spare;
    this.#db
      .update(games)
      .set({ status: 'closed', wakeAt: goOnAt })
      .where(eq(games.id, gameId))
      .run();
    return 0;
  }

  /** Its own row goes last. */
  removeServer(guildId: string, now: number): void {
    for (let allowance = ROWS_AT_A_TIME; allowance > 0; ) {
      const game = this.#query.ofGuild.get({ guildId });
      if (!game) {
        this.#db.delete(schema.guilds).where(eq(schema.guilds.id, guildId)).run();
        return;
      }
      allowance = this.removeGame(game.id, now + LEFT_TO_NEXT_SLICE, allowance);
    }
  }
}

/** Returns what is left of the allowance. Unless that is 0, every row is gone. */
function deleteUpTo(allowance: number, deletions: Queries['all'], gameId: string): number {
  let limit = allowance;
  for (const deletion of deletions) {
    if (limit > 0) limit -= deletion.run({ gameId, limit }).changes;
  }
  return limit;
}
