import { eq, lte } from 'drizzle-orm';
import { type Db, guilds } from './schema.ts';

export type GuildRow = typeof guilds.$inferSelect;

/** The servers that have the bot, or had it lately. */
export class Guilds {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  get(id: string): GuildRow | undefined {
    return this.#db.select().from(guilds).where(eq(guilds.id, id)).get();
  }

  all(): GuildRow[] {
    return this.#db.select().from(guilds).all();
  }

  update(id: string, changes: Partial<Omit<GuildRow, 'id'>>): void {
    this.#db
      .insert(guilds)
      .values({ id, ...changes })
      .onConflictDoUpdate({ target: guilds.id, set: changes })
      .run();
  }

  removedBy(time: number): string[] {
    const rows = this.#db.select().from(guilds).where(lte(guilds.removedAt, time)).all();
    return rows.map((row) => row.id);
  }
}
