import { and, asc, desc, eq, gte, isNotNull, lt, sql } from 'drizzle-orm';
import { limitSlot } from './limit.ts';
import { type Db, story } from './schema.ts';

export type StoryEntry = typeof story.$inferSelect;
export type NewStoryEntry = Pick<StoryEntry, 'step' | 'text' | 'digest'>;

export interface PostedReport {
  readonly gameId: string;
  readonly step: number;
  readonly channelId: string;
  readonly messageId: string;
}

const slot = sql.placeholder;

function prepare(db: Db) {
  const ofGame = eq(story.gameId, slot('gameId'));
  const entries = () => db.select().from(story);
  return {
    add: db
      .insert(story)
      .values({
        gameId: slot('gameId'),
        position: sql`(select coalesce(max(position), 0) + 1 from ${story} where ${ofGame})`,
        step: slot('step'),
        at: slot('at'),
        text: slot('text'),
        digest: slot('digest'),
      })
      .prepare(),
    from: entries()
      .where(and(ofGame, gte(story.position, slot('position'))))
      .orderBy(asc(story.position))
      .limit(limitSlot('limit'))
      .prepare(),
    before: entries()
      .where(and(ofGame, lt(story.position, slot('position'))))
      .orderBy(desc(story.position))
      .limit(limitSlot('limit'))
      .prepare(),
    firstOfStep: entries()
      .where(and(ofGame, gte(story.step, slot('step'))))
      .orderBy(asc(story.position))
      .prepare(),
    latestReport: entries()
      .where(and(ofGame, isNotNull(story.digest)))
      .orderBy(desc(story.position))
      .prepare(),
  };
}

/** The public story of each long game. */
export class Story {
  readonly #db: Db;
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#db = db;
    this.#query = prepare(db);
  }

  add(gameId: string, at: number, entry: NewStoryEntry): void {
    this.#query.add.run({ gameId, at, ...entry });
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
    return this.#query.from.all({ gameId, position, limit });
  }

  /** Newest first. */
  before(gameId: string, position: number, limit: number): StoryEntry[] {
    return this.#query.before.all({ gameId, position, limit });
  }

  /** The first entry of that step or a later one. */
  firstOfStep(gameId: string, step: number): StoryEntry | undefined {
    return this.#query.firstOfStep.get({ gameId, step });
  }

  latestReport(gameId: string): StoryEntry | undefined {
    return this.#query.latestReport.get({ gameId });
  }

  remove(gameId: string): void {
    this.#db.delete(story).where(eq(story.gameId, gameId)).run();
  }
}
