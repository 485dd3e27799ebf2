import { and, asc, desc, eq, gte, isNotNull, lt, type SQL, sql } from 'drizzle-orm';
import { type Db, story } from './schema.ts';

export type StoryEntry = typeof story.$inferSelect;
export type NewStoryEntry = Pick<StoryEntry, 'step' | 'text' | 'digest'>;

export interface PostedReport {
  readonly gameId: string;
  readonly step: number;
  readonly channelId: string;
  readonly messageId: string;
}

/** The public story of each long game. */
export class Story {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  add(gameId: string, at: number, entry: NewStoryEntry): void {
    const position = sql`(select coalesce(max(position), 0) + 1 from ${story} where game_id = ${gameId})`;
    this.#db
      .insert(story)
      .values({ gameId, position, at, ...entry })
      .run();
  }

  markPosted({ gameId, step, channelId, messageId }: PostedReport): void {
    this.#db
      .update(story)
      .set({ channelId, messageId })
      .where(and(eq(story.gameId, gameId), eq(story.step, step), isNotNull(story.digest)))
      .run();
  }

  /** Oldest first. */
  from(gameId: string, position: number, limit: number): StoryEntry[] {
    return this.#entries(gameId, gte(story.position, position), asc, limit);
  }

  /** Newest first. */
  before(gameId: string, position: number, limit: number): StoryEntry[] {
    return this.#entries(gameId, lt(story.position, position), desc, limit);
  }

  /** The first entry of that step or a later one. */
  firstOfStep(gameId: string, step: number): StoryEntry | undefined {
    return this.#entries(gameId, gte(story.step, step), asc, 1)[0];
  }

  latestReport(gameId: string): StoryEntry | undefined {
    return this.#entries(gameId, isNotNull(story.digest), desc, 1)[0];
  }

  remove(gameId: string): void {
    this.#db.delete(story).where(eq(story.gameId, gameId)).run();
  }

  #entries(gameId: string, among: SQL, order: typeof asc, limit: number): StoryEntry[] {
    return this.#db
      .select()
      .from(story)
      .where(and(eq(story.gameId, gameId), among))
      .orderBy(order(story.position))
      .limit(limit)
      .all();
  }
}
