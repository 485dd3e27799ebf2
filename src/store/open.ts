import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { applyMigrations } from './migrations.ts';
import { Store } from './store.ts';

export function openStore(path: string): Store {
  mkdirSync(dirname(path), { recursive: true });
  const sqlite = new Sqlite(path);
  sqlite.pragma('journal_mode = WAL');
  sqlite.pragma('synchronous = FULL');
  // Deleted secrets and forgotten names are overwritten instead of lingering in free pages.
  sqlite.pragma('secure_delete = ON');
  applyMigrations(sqlite);
  return new Store(sqlite);
}
