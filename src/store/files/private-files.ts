import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { hasCode } from '../../support/error-code.ts';

const OWNER_ONLY = 0o600;
const OWNER_ONLY_FOLDER = 0o700;
const FOR_OTHERS = 0o077;

/** What SQLite keeps beside a database, and would apply to any other file of the same name. */
export const COMPANION_SUFFIXES = ['-wal', '-shm', '-journal'];

/** SQLite follows links, so two names for one database must share its lock and its backups. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

/** Windows has access lists instead of these modes. */
export function isOpenToOthers(path: string): boolean {
  if (process.platform === 'win32') return false;
  return ((statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & FOR_OTHERS) !== 0;
}

export function closeToOthers(path: string): void {
  try {
    if (isOpenToOthers(path)) chmodSync(path, OWNER_ONLY);
  } catch (error) {
    // Some mounted volumes fix the modes themselves. `nightjar doctor` reports those.
    if (!hasCode(error, 'EPERM', 'ENOTSUP')) throw error;
  }
}

/** Makes an empty file for its owner alone, and any folders on the way, unless it exists. */
export function createPrivateFile(path: string): void {
  // Closing a descriptor would release every lock that this process holds on the file.
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY_FOLDER });
  closeSync(openSync(path, 'a', OWNER_ONLY));
}

function flush(path: string, flags: 'r' | 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Even after a power cut, the new name holds the whole file or what it held before. */
export function renameDurably(from: string, to: string): void {
  flush(from, 'r+');
  renameSync(from, to);
  // Windows cannot flush a folder.
  if (process.platform !== 'win32') flush(dirname(to), 'r');
}
