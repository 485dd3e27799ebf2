import { eq, getTableColumns, sql } from 'drizzle-orm';
import { type Db, snapshotFields, snapshots } from './schema.ts';

export type Snapshot = typeof snapshots.$inferSelect;
type Field = typeof snapshotFields.$inferSelect;

const slot = sql.placeholder;

function prepare(db: Db) {
  const fieldsOfGame = eq(snapshotFields.gameId, slot('gameId'));
  const { name, value } = snapshotFields;
  const members = db
    .select({ all: sql`group_concat(json_quote(${name}) || ':' || ${value})` })
    .from(snapshotFields)
    .where(fieldsOfGame);
  return {
    get: db
      .select({ ...getTableColumns(snapshots), members: sql<string | null>`(${members})` })
      .from(snapshots)
      .where(eq(snapshots.gameId, slot('gameId')))
      .prepare(),
    save: db
      .insert(snapshots)
      .values({ gameId: slot('gameId'), version: slot('version'), state: slot('state') })
      .onConflictDoUpdate({
        target: snapshots.gameId,
        set: { version: sql`excluded.version`, state: sql`excluded.state` },
      })
      .prepare(),
    saveField: db
      .insert(snapshotFields)
      .values({ gameId: slot('gameId'), name: slot('name'), value: slot('value') })
      .onConflictDoUpdate({
        target: [snapshotFields.gameId, snapshotFields.name],
        set: { value: sql`excluded.value` },
      })
      .prepare(),
    clearFields: db.delete(snapshotFields).where(fieldsOfGame).prepare(),
  };
}

/** The state of each game, as JSON. */
export class Snapshots {
  readonly #query: ReturnType<typeof prepare>;

  constructor(db: Db) {
    this.#query = prepare(db);
  }

  get(gameId: string): Snapshot | undefined {
    const row = this.#query.get.get({ gameId });
    if (!row) return undefined;
    const { version, state, members } = row;
    // Of two members with the same name, `JSON.parse` keeps the later.
    return { gameId, version, state: members ? `${state.slice(0, -1)},${members}}` : state };
  }

  save(snapshot: Snapshot): void {
    this.#query.save.run(snapshot);
    this.#query.clearFields.run(snapshot);
  }

  saveField(field: Field): void {
    this.#query.saveField.run(field);
  }
}
