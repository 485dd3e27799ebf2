import { eq, sql } from 'drizzle-orm';
import { type Db, installation } from './schema.ts';

type ValueName = (typeof installation.$inferSelect)['name'];

function prepare(db: Db) {
  return db
    .select()
    .from(installation)
    .where(eq(installation.name, sql.placeholder('name')))
    .prepare();
}

/** Single values about the installation. */
export class Installation {
  readonly #db: Db;

  readonly #get: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#get = prepare(db);
    this.#db = db;
  }

  get(name: ValueName): string | undefined {
    return this.#get.get({ name })?.value;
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
