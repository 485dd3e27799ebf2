import Sqlite from 'better-sqlite3';

/** Opens a connection whose syncs outlast a power cut, its checkpoints' included. */
export function connect(path: string, options?: Sqlite.Options): Sqlite.Database {
  const sqlite = new Sqlite(path, options);
  // On macOS, an ordinary sync leaves the data in the drive's cache. Other systems ignore these.
  sqlite.pragma('fullfsync = ON');
  sqlite.pragma('checkpoint_fullfsync = ON');
  return sqlite;
}
