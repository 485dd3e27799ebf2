import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { HOUR } from '../../engine/time/time.ts';
import { hasCode } from '../../support/error-code.ts';
import { COMPANION_SUFFIXES, realPath } from './private-files.ts';

// An unfinished copy holds every role, and a process that is killed cannot remove its own.

/** Ends the name of a copy that is still being written, after the id of its process. */
export const PARTIAL = '.partial';
/** Follows the database's name in that of a restore's copy. */
const RESTORING = '.restoring';
/** Ends the name of a note, beside the database, of where a process is copying it to. */
const NOTE = '.copying';
const WRITER = /\.(\d+)\.[a-z-]+$/;
/** After this, a living process of that id is taken for another that has been given it since. */
const LONGEST_COPY = HOUR;

function removeCopy(path: string): void {
  for (const suffix of ['', ...COMPANION_SUFFIXES]) rmSync(path + suffix, { force: true });
}

/** Lends the name under which to write a copy, and removes whatever is left under it. */
export function withPartial(source: string, target: string, write: (path: string) => void): void {
  const partial = `${target}.${process.pid}${PARTIAL}`;
  const note = `${realPath(source)}.${process.pid}${NOTE}`;
  // In a container, the process that was killed last time had this same id.
  removeCopy(partial);
  try {
    // A restore's source is a backup, beside which no start would look.
    if (!target.endsWith(RESTORING)) writeFileSync(note, resolve(partial), { mode: 0o600 });
  } catch {
    // A backup to another disk matters most when the database's own takes no more writes.
  }
  try {
    write(partial);
  } finally {
    removeCopy(partial);
    if (existsSync(note)) rmSync(note);
  }
}

function isAnotherLivingProcess(pid: number): boolean {
  try {
    // Signal 0 is not delivered. It only asks.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}

/** Whether nothing will finish this copy, or the one that this note tells of. */
export function isAbandoned(path: string, now: number): boolean {
  const writtenAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now;
  return (
    Math.abs(now - writtenAt) > LONGEST_COPY ||
    !isAnotherLivingProcess(Number(WRITER.exec(path)?.[1]))
  );
}

/** Only for whoever holds the database's lock, since no restore is then under way. */
export function clearLeftovers(databasePath: string, now: number): void {
  const database = realPath(databasePath);
  for (const name of readdirSync(dirname(database))) {
    if (!name.startsWith(basename(database))) continue;
    const path = join(dirname(database), name);
    const ending = name.slice(basename(database).length);
    if (/^\.restoring(\.\d+\.partial)?(-wal|-shm|-journal)?$/.test(ending)) rmSync(path);
    if (/^\.\d+\.copying$/.test(ending) && isAbandoned(path, now)) {
      const partial = readFileSync(path, 'utf8');
      if (partial.endsWith(PARTIAL)) removeCopy(partial);
      rmSync(path);
    }
  }
}
