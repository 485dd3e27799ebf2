import { accessSync, constants, statSync } from 'node:fs';
import { describeError, type Logger } from '../../support/log.ts';
import { openStore } from '../open.ts';
import type { Store } from '../store.ts';
import { backUp, clearAbandonedBackups } from './backups.ts';
import { usableAgeOf } from './inspection.ts';
import { clearLeftovers } from './leftovers.ts';
import { lockDatabase } from './lock.ts';
import { COMPANION_SUFFIXES, closeToOthers, createPrivateFile, realPath } from './private-files.ts';
import { explainFileErrors, NoRoom } from './problems.ts';

export interface ClaimedDatabase {
  readonly store: Store;
  close(): void;
}

/** Makes the database this process's own: checked, locked, private, backed up and migrated. */
export function claimDatabase(path: string, log: Logger): ClaimedDatabase {
  // Before anything is written, so that not even a lock appears beside a file that is refused.
  const age = usableAgeOf(path);
  explainFileErrors(path, () => createPrivateFile(path));
  const lock = lockDatabase(path);
  try {
    explainFileErrors(path, () => {
      // SQLite would open a file that it cannot write without a word, and fail on the first move.
      accessSync(path, constants.W_OK);
      for (const suffix of ['', ...COMPANION_SUFFIXES]) closeToOthers(realPath(path) + suffix);
    });
    clearUnfinishedCopies(path, log);
    if (age === 'older') {
      const file = explainFileErrors(path, () => backUp(path, 'upgrade'));
      log.info({ file }, 'Backed up the database before migrating it');
    }
    const store = explainFileErrors(path, () => openStore(path));
    log.info(
      age === 'empty'
        ? `Made a new, empty database at ${path}. If you had games, stop and check the folder and DATABASE_PATH.`
        : `Opened the database at ${path}`,
    );
    return {
      store,
      close(): void {
        store.sqlite.close();
        lock.release();
      },
    };
  } catch (error) {
    lock.release();
    throw error instanceof NoRoom && age !== 'current' ? noRoomToMigrate(path, error) : error;
  }
}

/** One that cannot be deleted is no reason to keep the games waiting. */
function clearUnfinishedCopies(path: string, log: Logger): void {
  try {
    clearLeftovers(path, Date.now());
    clearAbandonedBackups(path, Date.now());
  } catch (error) {
    log.warn(
      { error: describeError(error) },
      'Could not delete an unfinished copy of the database',
    );
  }
}

/** The backup is as large as the database, and the migration's log nearly so. */
function noRoomToMigrate(path: string, { message }: NoRoom): NoRoom {
  const megabytes = Math.ceil((2 * statSync(path).size) / 1e6) + 1;
  return new NoRoom(
    `${message} The migration needs about ${megabytes} MB free in all, and has changed nothing.`,
  );
}
