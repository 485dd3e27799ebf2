import { connect } from './files/connect.ts';
import { applyMigrations } from './migrations.ts';
import { Store } from './store.ts';

/** A burst of writes, or a long reader such as a backup, leaves the log no larger than this. */
const WAL_BYTES_KEPT = 16 * 1024 * 1024;
const CACHE_KILOBYTES = 2048;

/** Opens and migrates, with no questions asked. `claimDatabase` asks them for the real bot. */
export function openStore(path: string): Store {
  const sqlite = connect(path);
  try {
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma(`journal_size_limit = ${WAL_BYTES_KEPT}`);
    // Deleted secrets and forgotten names are overwritten instead of lingering in free pages.
    sqlite.pragma('secure_delete = ON');
    applyMigrations(sqlite);

    sqlite.pragma('foreign_keys = ON');
    // The system keeps the file's pages too, so a large cache of our own would only cost memory.
    sqlite.pragma(`cache_size = -${CACHE_KILOBYTES}`);
    // Waiting for another program's lock would block the whole bot, past Discord's three seconds.
    sqlite.pragma('busy_timeout = 0');
    // What a savepoint would undo holds secrets, and stays out of temporary files.
    sqlite.pragma('temp_store = MEMORY');
    return new Store(sqlite);
  } catch (error) {
    // This deletes the log of a failed migration, which may be what has filled the disk.
    sqlite.close();
    throw error;
  }
}
