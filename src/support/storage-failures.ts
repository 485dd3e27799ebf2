import Sqlite from 'better-sqlite3';

/** The database's file was deleted or replaced, so what is written to it would be lost. */
export class DatabaseGone extends Error {}

const REASONS: Readonly<Record<string, string>> = {
  GONE: 'Its file was deleted, moved or replaced. Stop the bot, restore a backup and start it',
  SQLITE_BUSY: 'Another program holds its write lock. Close that program',
  SQLITE_PROTOCOL: 'Another program interferes with its locks. Close that program',
  SQLITE_FULL: 'Its disk is full',
  SQLITE_NOLFS: 'It is too large for its disk',
  SQLITE_IOERR: 'Its disk is full or failing',
  SQLITE_NOMEM: 'The machine is out of memory',
  SQLITE_READONLY: 'Its file or disk is read-only',
  SQLITE_PERM: 'This user may not write to it',
  SQLITE_CANTOPEN: 'Its files cannot be opened',
  SQLITE_CORRUPT: 'It is damaged. Restore a backup',
  SQLITE_NOTADB: 'It has been overwritten. Restore a backup',
};

/** Without SQLite's subcode. Drizzle wraps some of SQLite's errors in its own. */
function failureCode(error: unknown): string | undefined {
  if (error instanceof DatabaseGone) return 'GONE';
  if (error instanceof Sqlite.SqliteError) return error.code.split('_', 2).join('_');
  return error instanceof Error ? failureCode(error.cause) : undefined;
}

/** Why the storage failed, for the operator. A broken constraint or query is our own error instead. */
export function storageProblem(error: unknown): string | undefined {
  return REASONS[failureCode(error) ?? ''];
}

/** Such a failure says nothing against the game that was being saved. */
export function isStorageFailure(error: unknown): boolean {
  return storageProblem(error) !== undefined;
}
