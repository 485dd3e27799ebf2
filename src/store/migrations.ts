import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { PACKAGE_ROOT } from '../package-root.ts';

const MIGRATIONS = { migrationsFolder: join(PACKAGE_ROOT, 'drizzle') };

export type SchemaAge = 'empty' | 'older' | 'current' | 'newer' | 'foreign';

/** How a database's tables stand to this release. It only reads. */
export function schemaAge(sqlite: Sqlite.Database): SchemaAge {
  const tables = sqlite
    .prepare("select name from sqlite_master where type = 'table'")
    .pluck()
    .all();
  if (tables.length === 0) return 'empty';
  if (!tables.includes('__drizzle_migrations')) return 'foreign';

  const applied = Number(
    sqlite.prepare('select max(created_at) from __drizzle_migrations').pluck().get(),
  );
  const known = Math.max(...readMigrationFiles(MIGRATIONS).map((file) => file.folderMillis));
  if (applied === known) return 'current';
  return applied > known ? 'newer' : 'older';
}

export function applyMigrations(sqlite: Sqlite.Database): void {
  // A migration may rebuild a table, and dropping the old one must not cascade to its children.
  sqlite.pragma('foreign_keys = OFF');
  migrate(drizzle(sqlite), MIGRATIONS);
  sqlite.pragma('foreign_keys = ON');
}
