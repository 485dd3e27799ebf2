import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { DAY } from '../../engine/time/time.ts';
import { copyDatabase } from './copy.ts';
import { isAbandoned, PARTIAL } from './leftovers.ts';
import { realPath } from './private-files.ts';

/** Counted apart, so that no run of one kind pushes out another. */
const KEPT = { daily: 7, manual: 7, upgrade: 3, replaced: 3 };
/** A backup holds people who have since asked to be forgotten, so none is kept for ever. */
const LONGEST_KEPT = 30 * DAY;

export type BackupKind = keyof typeof KEPT;

export interface Backup {
  readonly path: string;
  readonly kind: BackupKind;
  readonly madeAt: number;
}

/** What follows the database's own name: `2026-03-01T18-00-00.000Z-daily.db`. */
const LABEL = new RegExp(
  String.raw`^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(${Object.keys(KEPT).join('|')})` +
    String.raw`\.db(?:\.\d+\.partial(?:-journal)?)?$`,
);

/** A moment as part of a file name, without the colons that Windows forbids. */
export function fileStamp(time: number): string {
  return new Date(time).toISOString().replaceAll(':', '-');
}

function homeOf(databasePath: string): { folder: string; prefix: string } {
  const path = realPath(databasePath);
  return { folder: join(dirname(path), 'backups'), prefix: `${basename(path, '.db')}-` };
}

/** Newest first, finished or not. Any other file in the folder is somebody else's. */
function copiesOf(databasePath: string): Backup[] {
  const { folder, prefix } = homeOf(databasePath);
  const names = existsSync(folder) ? readdirSync(folder).sort().reverse() : [];
  return names.flatMap((name) => {
    const match = name.startsWith(prefix) && LABEL.exec(name.slice(prefix.length));
    if (!match) return [];
    const [, day, hour, minute, second, kind] = match;
    const madeAt = Date.parse(`${day}T${hour}:${minute}:${second}`);
    return { path: join(folder, name), kind: kind as BackupKind, madeAt };
  });
}

function isFinished({ path }: Backup): boolean {
  return !basename(path).includes(PARTIAL);
}

/** Newest first. */
export function listBackups(databasePath: string): Backup[] {
  return copiesOf(databasePath).filter(isFinished);
}

export function isDailyBackupDue(databasePath: string, now: number): boolean {
  // In both directions, so that one made under a clock that ran ahead does not stop the rest.
  return !listBackups(databasePath).some(
    ({ kind, madeAt }) => kind === 'daily' && Math.abs(now - madeAt) < DAY,
  );
}

export function clearAbandonedBackups(databasePath: string, now: number): void {
  for (const copy of copiesOf(databasePath)) {
    if (!isFinished(copy) && isAbandoned(copy.path, now)) rmSync(copy.path, { force: true });
  }
}

/** Returns the new file. Older backups go only once it is safely there. */
export function backUp(databasePath: string, kind: BackupKind, now = Date.now()): string {
  clearAbandonedBackups(databasePath, now);
  const { folder, prefix } = homeOf(databasePath);
  const path = join(folder, `${prefix}${fileStamp(now)}-${kind}.db`);
  copyDatabase(databasePath, path);

  const others = listBackups(databasePath).filter((backup) => backup.path !== path);
  const surplus = others.filter((backup) => backup.kind === kind).slice(KEPT[kind] - 1);
  // The clock may have just jumped, so ages are reckoned from a backup of a day or more ago.
  const witness = others.find(({ madeAt }) => now - madeAt >= DAY);
  const expired = others.filter(
    ({ madeAt }) => witness && witness.madeAt + DAY - madeAt > LONGEST_KEPT,
  );
  for (const backup of [...surplus, ...expired]) rmSync(backup.path, { force: true });
  return path;
}
