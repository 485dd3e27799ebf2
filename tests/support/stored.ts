import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/support/package-root.ts';

export const rowsIn = ({ store }, table) => store.sqlite.prepare(`select * from ${table}`).all();

export function everythingStored(room) {
  const tables = rowsIn(room, 'sqlite_master').filter(({ type }) => type === 'table');
  return JSON.stringify(tables.map(({ name }) => rowsIn(room, name)));
}

/** How many rows have been written or deleted, through this connection. */
export const changesSoFar = ({ store }) =>
  store.sqlite.prepare('select total_changes()').pluck().get();

const migration = (name) => readFileSync(join(PACKAGE_ROOT, `drizzle/${name}.sql`), 'utf8');
const ONE_SHAPE = migration('0009_one_shape');
/** The steps that fill in and respell stored JSON. Unlike the rest, they can be run a second time. */
const REPEATABLE =
  ONE_SHAPE.slice(ONE_SHAPE.indexOf('-- A Village from before these options')) +
  migration('0010_casts_and_house_rules');

/** For a test that has put JSON of an older release in the place of today's. */
export async function migrateStoredJson(room) {
  room.store.sqlite.exec(REPEATABLE);
  await room.dropCachedTables();
}
