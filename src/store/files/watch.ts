import { realpathSync, statSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { DatabaseGone } from '../../support/storage-failures.ts';

function identityOf(path: string): number | undefined {
  try {
    return statSync(path).ino;
  } catch {
    return undefined;
  }
}

/**
 * SQLite goes on writing to an open file that has been deleted, and reports success. Returns a
 * check that the database and its log are still the files that the next start would open.
 */
export function watchFiles(sqlite: Sqlite.Database): () => void {
  const paths = sqlite.memory ? [] : [sqlite.name, `${realpathSync(sqlite.name)}-wal`];
  const files = paths.map((path) => ({ path, identity: identityOf(path) }));
  return () => {
    if (files.some(({ path, identity }) => identityOf(path) !== identity)) throw new DatabaseGone();
  };
}
