import {
  and,
  asc,
  count,
  countDistinct,
  desc,
  eq,
  exists,
  isNotNull,
  max,
  or,
  type SQL,
  sql,
} from 'drizzle-orm';
import { z } from 'zod';
import { type Fact, factSchema, type Note } from '../engine/contract/facts.ts';
import type { Seat } from '../engine/seats.ts';
import { limitSlot } from './limit.ts';
import { appearances, type Db, facts, games, notes } from './schema.ts';

export interface Appearance {
  readonly userId: string;
  readonly guildId: string;
  readonly kind: string;
  readonly side: string | null;
  readonly won: boolean;
  readonly tookPart?: boolean;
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

interface Reach {
  readonly guildId: string;
  readonly channelIds: readonly string[];
  /** Games that are in those channels and do not count as such. */
  readonly except: readonly string[];
  readonly userId: string;
}

const slot = sql.placeholder;
const factsSchema = z.compile(factSchema.array());

function finishedIn(guildId: string): SQL | undefined {
  return and(eq(games.guildId, guildId), eq(games.status, 'finished'));
}

function prepare(db: Db) {
  return {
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
    if (added.length === 0) return;
    this.#db
      .insert(facts)
      .values({ gameId, facts: JSON.stringify(added) })
      .run();
  }

  /** The facts of each input in turn. */
  facts(gameId: string): Fact[][] {
    const rows = this.#db
      .select()
      .from(facts)
      .where(eq(facts.gameId, gameId))
      .orderBy(facts.id)
      .all();
    return rows.map((row) => factsSchema.parse(JSON.parse(row.facts)));
  }

  /** Puts these in the place of a game's facts, one list for each that `facts` gives. */
  rewriteFacts(gameId: string, byInput: readonly (readonly Fact[])[]): void {
    this.#db.delete(facts).where(eq(facts.gameId, gameId)).run();
    for (const ofInput of byInput) this.addFacts(gameId, ofInput);
  }

  countFacts(gameId: string): number {
    const counted = this.#db
      .select({ facts: sql<number>`total(json_array_length(${facts.facts}))` })
      .from(facts)
      .where(eq(facts.gameId, gameId));
    return counted.get()?.facts ?? 0;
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

  channelsWithFinishedGames(guildId: string): string[] {
    return this.#db
      .selectDistinct({ id: games.channelId })
      .from(games)
      .where(finishedIn(guildId))
      .all()
      .map((row) => row.id);
  }

  /** Those in these channels, and those that this person took part in. Newest first. */
  finishedGames(
    { guildId, channelIds, except, userId }: Reach,
    offset: number,
    limit: number,
  ): string[] {
    const inChannels = and(
      sql`${games.channelId} in (select value from json_each(${JSON.stringify(channelIds)}))`,
      sql`${games.id} not in (select value from json_each(${JSON.stringify(except)}))`,
    );
    const { gameId, tookPart } = appearances;
    const mentions = this.#db
      .select({ userId: appearances.userId })
      .from(appearances)
      .where(and(eq(appearances.userId, userId), eq(gameId, games.id), eq(tookPart, true)));
    return this.#db
      .select({ id: games.id })
      .from(games)
      .where(and(finishedIn(guildId), or(inChannels, exists(mentions))))
      .orderBy(desc(games.statusAt))
      .limit(limit)
      .offset(offset)
      .all()
      .map((row) => row.id);
  }

  bySide(guildId: string, userId: string): SideRecord[] {
    const { kind, side, won } = appearances;
    return this.#db
      .select({
        kind,
        side: sql<string>`${side}`,
        played: count(),
        won: sql<number>`sum(${won})`,
      })
      .from(appearances)
      .where(and(eq(appearances.userId, userId), eq(appearances.guildId, guildId), isNotNull(side)))
      .groupBy(kind, side)
      .all();
  }

  /** Over a server's latest finished games, or those of one kind: most wins first, and then fewest games. */
  standings(guildId: string, mostGames: number, kind?: string): PlayerStanding[] {
    const latest = this.#db
      .select({ id: games.id, at: games.statusAt })
      .from(games)
      .where(and(finishedIn(guildId), kind === undefined ? undefined : eq(games.kind, kind)))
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

  gamesMentioning(userId: string, limit: number): string[] {
    return this.#db
      .selectDistinct({ id: appearances.gameId })
      .from(appearances)
      .where(eq(appearances.userId, userId))
      .limit(limit)
      .all()
      .map((row) => row.id);
  }

  countGamesMentioning(userId: string): number {
    const counted = this.#db
      .select({ games: countDistinct(appearances.gameId) })
      .from(appearances)
      .where(eq(appearances.userId, userId));
    return counted.get()?.games ?? 0;
  }

  /** Everybody whom any finished game mentions. */
  everybody(): string[] {
    const rows = this.#db.selectDistinct({ id: appearances.userId }).from(appearances).all();
    return rows.map(({ id }) => id);
  }

  removeAppearances(gameId: string, userId: string): void {
    this.#db
      .delete(appearances)
      .where(and(eq(appearances.userId, userId), eq(appearances.gameId, gameId)))
      .run();
  }
}
