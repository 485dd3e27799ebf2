import { existsSync } from 'node:fs';
import { hasCode } from '../../support/error-code.ts';
import { SetupProblem } from '../../support/setup-problem.ts';
import { connect } from './connect.ts';
import { createPrivateFile, realPath } from './private-files.ts';
import { explainFileErrors } from './problems.ts';

/** Outlasts a glance from `isLocked`, and settles two starts at the same instant. */
const PATIENCE_MS = 1000;

/** Keep hold of it: a lock that is collected as garbage is released. */
export interface Lock {
  release(): void;
}

function lockPath(databasePath: string): string {
  return `${realPath(databasePath)}.lock`;
}

/**
 * The lock is an open transaction on an empty side file. The system ends it with the process,
 * however that dies, and the database itself stays open to readers.
 */
function tryLock(path: string, timeout: number): Lock | undefined {
  const sqlite = connect(path, { timeout });
  try {
    sqlite.pragma('journal_mode = MEMORY');
    sqlite.exec('begin exclusive');
    return { release: () => void sqlite.close() };
  } catch (error) {
    sqlite.close();
    if (hasCode(error, 'SQLITE_BUSY')) return undefined;
    throw error;
  }
}

export function lockDatabase(databasePath: string): Lock {
  const path = lockPath(databasePath);
  const lock = explainFileErrors(path, () => {
    createPrivateFile(path);
    return tryLock(path, PATIENCE_MS);
  });
  if (lock) return lock;
  throw new SetupProblem(
    `Another Nightjar is already running on ${databasePath}. Stop it first: a database serves ` +
      'one process at a time.',
  );
}

export function isLocked(databasePath: string): boolean {
  const path = lockPath(databasePath);
  if (!existsSync(path)) return false;
  const lock = explainFileErrors(path, () => tryLock(path, 0));
  lock?.release();
  return lock === undefined;
}
