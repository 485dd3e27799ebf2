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

  remove(name: MarkName): void {
    this.#db.delete(marks).where(eq(marks.name, name)).run();
  }

  /** Marks this database as a copy, so that a bot that starts on it knows of the restore. */
  markAsCopy(): void {
    this.set('copied-at', this.get('alive-at') ?? '');
  }

  /** A release that does not know the mark leaves it behind, but it moves the heartbeat on. */
  isUnusedCopy(): boolean {
    return this.get('copied-at') === (this.get('alive-at') ?? '');
  }

  set(name: MarkName, value: string): void {
    this.#db
      .insert(marks)
      .values({ name, value })
      .onConflictDoUpdate({ target: marks.name, set: { value } })
      .run();
  }
}
