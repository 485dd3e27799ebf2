import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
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

/**
 * All or none, in drizzle's ledger. Its own migrator rolls back what SQLite has already given up, as
 * on a full disk, and then reports that in place of the cause.
 */
export function applyMigrations(sqlite: Sqlite.Database): void {
  sqlite.exec(
    `create table if not exists ${LEDGER} (id SERIAL PRIMARY KEY, hash text NOT NULL, created_at numeric)`,
  );
  const latest = Number(sqlite.prepare(`select max(created_at) from ${LEDGER}`).pluck().get());
  const pending = readMigrationFiles(MIGRATIONS).filter((file) => file.folderMillis > latest);
  const record = sqlite.prepare(`insert into ${LEDGER} (hash, created_at) values (?, ?)`);
  // A migration may rebuild a table, and dropping the old one must not cascade to its children.
  sqlite.pragma('foreign_keys = OFF');
  sqlite.transaction(() => {
    for (const { sql, hash, folderMillis } of pending) {
      for (const statement of sql) sqlite.exec(statement);
      record.run(hash, folderMillis);
    }
  })();
}
