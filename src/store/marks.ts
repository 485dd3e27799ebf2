import { eq } from 'drizzle-orm';
import { marks } from './schema.ts';
import type { Db } from './store.ts';

type MarkName = (typeof marks.$inferSelect)['name'];

/** Single values about the installation. */
export class Marks {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  get(name: MarkName): string | undefined {
    return this.#db.select().from(marks).where(eq(marks.name, name)).get()?.value;
  }

  set(name: MarkName, value: string): void {
    this.#db
      .insert(marks)
      .values({ name, value })
      .onConflictDoUpdate({ target: marks.name, set: { value } })
      .run();
  }
}
