import { dirname } from 'node:path';
import { hasCode } from '../../support/error-code.ts';
import { SetupProblem } from '../../support/setup-problem.ts';

const NO_ACCESS = [
  'EACCES',
  'EPERM',
  'EROFS',
  'ENOENT',
  'ENOTDIR',
  'EEXIST',
  'SQLITE_CANTOPEN',
  'SQLITE_READONLY',
];
const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG', 'SQLITE_FULL', 'SQLITE_IOERR'];

export class NoRoom extends SetupProblem {}

export function damaged(path: string): SetupProblem {
  return new SetupProblem(
    `${path} is damaged. Bring back a sound backup with \`nightjar restore FILE\`.`,
  );
}

function adviceFor(error: unknown, path: string): SetupProblem | undefined {
  if (hasCode(error, 'SQLITE_CORRUPT')) return damaged(path);
  if (hasCode(error, 'SQLITE_NOTADB')) {
    return new SetupProblem(
      `${path} is not a database, so it was left as it is. Check the path, or bring back a ` +
        'backup with `nightjar restore FILE`.',
    );
  }
  if (hasCode(error, 'SQLITE_BUSY')) {
    return new SetupProblem(`Another program has locked ${path}. Close it and try again.`);
  }
  if (hasCode(error, ...NO_ACCESS)) {
    return new SetupProblem(
      `Cannot write to ${path}. Make ${dirname(path)} a folder that belongs to this user, files ` +
        'included, or choose another path.',
    );
  }
  if (hasCode(error, ...NO_ROOM)) {
    return new NoRoom(`Cannot write to ${path}: its disk is full or failing. Free some space.`);
  }
  // `tries` lists where better-sqlite3 looked for its compiled part.
  if (hasCode(error, 'ERR_DLOPEN_FAILED') || (error instanceof Error && 'tries' in error)) {
    return new SetupProblem(
      'SQLite is not built for this version of Node.js. Run `npm rebuild better-sqlite3` where ' +
        'Nightjar is installed.',
    );
  }
  return undefined;
}

/** Does some work on a file, and turns the failures that an operator can mend into advice. */
export function explainFileErrors<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw adviceFor(error, path) ?? error;
  }
}
