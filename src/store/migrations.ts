import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { PACKAGE_ROOT } from '../support/package-root.ts';

const MIGRATIONS = { migrationsFolder: join(PACKAGE_ROOT, 'drizzle') };
const LEDGER = '__drizzle_migrations';

export type SchemaAge = 'empty' | 'older' | 'current' | 'newer' | 'foreign';

/** How a database's tables stand to this release. It only reads. */
export function schemaAge(sqlite: Sqlite.Database): SchemaAge {
  const tables = sqlite
    .prepare("select name from sqlite_master where type = 'table'")
    .pluck()
    .all();
  const applied = tables.includes(LEDGER)
    ? sqlite.prepare(`select created_at from ${LEDGER}`).pluck().all().map(Number)
    : [];
  // The ledger is made before the first migration's transaction, so a crash can leave it alone.
  if (applied.length === 0) return tables.every((name) => name === LEDGER) ? 'empty' : 'foreign';

  const known = readMigrationFiles(MIGRATIONS).map((file) => file.folderMillis);
  // Every program that uses drizzle has a ledger of this name. Ours begins with our first migration.
  if (Math.min(...applied) !== Math.min(...known)) return 'foreign';
  if (applied.some((migration) => !known.includes(migration))) return 'newer';
  return Math.max(...applied) === Math.max(...known) ? 'current' : 'older';
}

export function applyMigrations(sqlite: Sqlite.Database): void {
  // A migration may rebuild a table, and dropping the old one must not cascade to its children.
  sqlite.pragma('foreign_keys = OFF');
  migrate(drizzle(sqlite), MIGRATIONS);
  sqlite.pragma('foreign_keys = ON');
}
