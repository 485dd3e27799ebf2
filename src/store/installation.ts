import { eq } from 'drizzle-orm';
import { installation } from './schema.ts';
import type { Db } from './store.ts';

type ValueName = (typeof installation.$inferSelect)['name'];

/** Single values about the installation. */
export class Installation {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  get(name: ValueName): string | undefined {
    return this.#db.select().from(installation).where(eq(installation.name, name)).get()?.value;
  }

  remove(name: ValueName): void {
    this.#db.delete(installation).where(eq(installation.name, name)).run();
  }

  /** Marks this database as a copy, so that a bot that starts on it knows of the restore. */
  markAsCopy(): void {
    this.set('copied-at', this.get('alive-at') ?? '');
  }

  /** A release that does not know the mark leaves it behind, but it moves the heartbeat on. */
  isUnusedCopy(): boolean {
    return this.get('copied-at') === (this.get('alive-at') ?? '');
  }

  set(name: ValueName, value: string): void {
    this.#db
      .insert(installation)
      .values({ name, value })
      .onConflictDoUpdate({ target: installation.name, set: { value } })
      .run();
  }
}
