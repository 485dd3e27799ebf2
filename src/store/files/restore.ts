import { existsSync, renameSync, rmSync } from 'node:fs';
import { SetupProblem } from '../../support/setup-problem.ts';
import { backUp, fileStamp } from './backups.ts';
import { readCarriedOver, writeCarriedOver } from './carried-over.ts';
import { connect } from './connect.ts';
import { copyDatabase } from './copy.ts';
import { ageOf, isSound, notOurs, readDatabase, usableAgeOf } from './inspection.ts';
import { lockDatabase } from './lock.ts';
import { COMPANION_SUFFIXES, realPath, renameDurably } from './private-files.ts';
import { explainFileErrors } from './problems.ts';

/** Puts a backup in the database's place. Returns where the replaced one is kept, if there was one. */
export function restoreBackup(backupPath: string, databasePath: string): string | undefined {
  requireSoundBackup(backupPath);
  const path = realPath(databasePath);
  const incoming = `${path}.restoring`;
  const lock = lockDatabase(path);
  try {
    return explainFileErrors(path, () => {
      // First, because making one more backup may prune the very one that was asked for.
      copyDatabase(backupPath, incoming);
      if (existsSync(path)) carryOver(path, incoming);
      const kept = setAside(path);
      // SQLite would replay the old database's log over the restored one.
      for (const suffix of COMPANION_SUFFIXES) rmSync(path + suffix, { force: true });
      renameDurably(incoming, path);
      return kept;
    });
  } finally {
    if (existsSync(incoming)) rmSync(incoming);
    lock.release();
  }
}

function requireSoundBackup(path: string): void {
  if (!existsSync(path)) throw new SetupProblem(`There is no file ${path}.`);
  if (!explainFileErrors(path, () => isSound(path)) || usableAgeOf(path) === 'empty') {
    throw new SetupProblem(
      `${path} is damaged or is no backup, so nothing was changed. Try another.`,
    );
  }
}

function carryOver(replaced: string, incoming: string): void {
  const carried = readDatabase(replaced, readCarriedOver);
  const sqlite = connect(incoming);
  try {
    writeCarriedOver(sqlite, carried);
  } finally {
    sqlite.close();
  }
}

function setAside(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  if (isSound(path)) {
    if (ageOf(path) === 'foreign') throw notOurs(path);
    return backUp(path, 'replaced');
  }
  // It cannot be copied, but somebody may yet salvage something from it.
  const kept = `${path}.${fileStamp(Date.now())}.damaged`;
  for (const suffix of ['', ...COMPANION_SUFFIXES]) {
    if (existsSync(path + suffix)) renameSync(path + suffix, kept + suffix);
  }
  return kept;
}
