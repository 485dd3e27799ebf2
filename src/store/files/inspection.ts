import { existsSync, statSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { hasCode } from '../../support/error-code.ts';
import { SetupProblem } from '../../support/setup-problem.ts';
import { type SchemaAge, schemaAge } from '../migrations.ts';
import { connect } from './connect.ts';
import { COMPANION_SUFFIXES, realPath } from './private-files.ts';
import { explainFileErrors } from './problems.ts';

/** Lends a connection for reading, and leaves the database as it was, byte for byte. */
export function readDatabase<T>(path: string, read: (sqlite: Sqlite.Database) => T): T {
  // A writable connection would fold a waiting log into the file. With none waiting it changes
  // nothing, and unlike a read-only one it clears its own side files away.
  const readonly = COMPANION_SUFFIXES.some((suffix) => existsSync(realPath(path) + suffix));
  const sqlite = connect(path, { readonly, fileMustExist: true });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

/** A file that does not exist is as good as an empty one. */
export function ageOf(path: string): SchemaAge {
  if (!existsSync(path)) return 'empty';
  if (!statSync(path).isFile()) {
    throw new SetupProblem(`${path} is not a file. Name one, such as data/nightjar.db.`);
  }
  return explainFileErrors(path, () => readDatabase(path, schemaAge));
}

export function notOurs(path: string): SetupProblem {
  return new SetupProblem(
    `${path} is another program's database, so it was left as it is. Choose another file.`,
  );
}

/** Refuses a database that this release must not write to. */
export function usableAgeOf(path: string): Exclude<SchemaAge, 'newer' | 'foreign'> {
  const age = ageOf(path);
  if (age === 'foreign') throw notOurs(path);
  if (age !== 'newer') return age;
  throw new SetupProblem(
    `${path} comes from a newer release of Nightjar, so it was left as it is. Install that ` +
      'release, or bring back a backup from before the upgrade with `nightjar restore FILE`.',
  );
}

/** It reads every page, so it has no place in start-up. */
export function isSound(path: string): boolean {
  try {
    return (
      readDatabase(path, (sqlite) => sqlite.pragma('integrity_check(1)', { simple: true })) === 'ok'
    );
  } catch (error) {
    if (hasCode(error, 'SQLITE_CORRUPT', 'SQLITE_NOTADB')) return false;
    throw error;
  }
}
