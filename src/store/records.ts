import { and, asc, count, desc, eq, isNotNull, max, sql } from 'drizzle-orm';
import { type Fact, factSchema, type Note } from '../engine/facts.ts';
import type { Seat } from '../engine/seats.ts';
import { limitSlot } from './limit.ts';
import type { Db } from './schema.ts';
import { appearances, facts, games, notes } from './schema.ts';

export interface Appearance {
  readonly userId: string;
  readonly side: string | null;
  readonly won: boolean;
}

export interface SideRecord {
  readonly kind: string;
  readonly side: string;
  readonly played: number;
  readonly won: number;
}

/** One person's line in a server's table of players. */
export interface PlayerStanding {
  readonly userId: string;
  readonly played: number;
  readonly won: number;
  /** It has the name that they went by last. */
  readonly lastGameId: string;
}

const slot = sql.placeholder;
const factsSchema = factSchema.array();

function prepare(db: Db) {
  return {
    addFacts: db
      .insert(facts)
      .values({ gameId: slot('gameId'), facts: slot('facts') })
      .prepare(),
    addNote: db
      .insert(notes)
      .values({ gameId: slot('gameId'), seat: slot('seat'), fact: slot('fact') })
      .prepare(),
    notes: db
      .select({ fact: notes.fact })
      .from(notes)
      .where(and(eq(notes.gameId, slot('gameId')), eq(notes.seat, slot('seat'))))
      .orderBy(desc(notes.id))
      .limit(limitSlot('limit'))
      .offset(slot('offset'))
      .prepare(),
  };
}

/** What games leave behind: facts, private notes and results. */
export class Records {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  addFacts(gameId: string, added: readonly Fact[]): void {
    if (added.length > 0) this.#query.addFacts.run({ gameId, facts: JSON.stringify(added) });
  }

  facts(gameId: string): Fact[] {
    return this.#db
      .select()
      .from(facts)
      .where(eq(facts.gameId, gameId))
      .orderBy(asc(facts.id))
      .all()
      .flatMap((row) => factsSchema.parse(JSON.parse(row.facts)));
  }

  addNote(gameId: string, { seat, fact }: Note): void {
    this.#query.addNote.run({ gameId, seat, fact: JSON.stringify(fact) });
  }

  /** Newest first. */
  notes(gameId: string, seat: Seat, offset: number, limit: number): Fact[] {
    return this.#query.notes
      .all({ gameId, seat, offset, limit })
      .map((row) => factSchema.parse(JSON.parse(row.fact)));
  }

  addAppearances(gameId: string, added: readonly Appearance[]): void {
    if (added.length === 0) return;
    this.#db
      .insert(appearances)
      .values(added.map((appearance) => ({ gameId, ...appearance })))
      .run();
  }

  /** Newest first. */
  finishedGames(guildId: string, offset: number, limit: number): string[] {
    return this.#db
      .select({ id: games.id })
      .from(games)
      .where(and(eq(games.guildId, guildId), eq(games.status, 'finished')))
      .orderBy(desc(games.statusAt))
      .limit(limit)
      .offset(offset)
      .all()
      .map((row) => row.id);
  }

  bySide(guildId: string, userId: string): SideRecord[] {
    const { side, won } = appearances;
    return this.#db
      .select({
        kind: games.kind,
        side: sql<string>`${side}`,
        played: count(),
        won: sql<number>`sum(${won})`,
      })
      .from(appearances)
      .innerJoin(games, eq(games.id, appearances.gameId))
      .where(and(eq(appearances.userId, userId), eq(games.guildId, guildId), isNotNull(side)))
      .groupBy(games.kind, side)
      .all();
  }

  /** Over a server's latest finished games: most wins first, and then fewest games. */
  standings(guildId: string, mostGames: number): PlayerStanding[] {
    const latest = this.#db
      .select({ id: games.id, at: games.statusAt })
      .from(games)
      .where(and(eq(games.guildId, guildId), eq(games.status, 'finished')))
      .orderBy(desc(games.statusAt))
      .limit(mostGames)
      .as('latest');
    const { userId, gameId, side } = appearances;
    const won = sql<number>`sum(${appearances.won})`;
    // Beside a `max`, SQLite takes a plain column from the row that has the maximum.
    return this.#db
      .select({ userId, played: count(), won, lastGameId: gameId, lastAt: max(latest.at) })
      .from(latest)
      .innerJoin(appearances, eq(gameId, latest.id))
      .where(isNotNull(side))
      .groupBy(userId)
      .orderBy(desc(won), asc(count()), asc(userId))
      .all();
  }

  gamesMentioning(userId: string): string[] {
    return this.#db
      .selectDistinct({ id: appearances.gameId })
      .from(appearances)
      .where(eq(appearances.userId, userId))
      .all()
      .map((row) => row.id);
  }

  removeAppearances(userId: string): void {
    this.#db.delete(appearances).where(eq(appearances.userId, userId)).run();
  }
}
