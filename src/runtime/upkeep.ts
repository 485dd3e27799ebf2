import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR, MINUTE } from '../engine/time/time.ts';
import type { Referee } from '../referee/service/referee.ts';
import { REST_BETWEEN_SLICES } from '../referee/service/scheduler.ts';
import { sweep } from '../referee/upkeep/retention.ts';
import { isDailyBackupDue } from '../store/files/backups.ts';
import { describeError, type Logger } from '../support/log.ts';
import { PACKAGE_ROOT } from '../support/package-root.ts';

export const UPKEEP_INTERVAL = 5 * MINUTE;
const BETWEEN_BACKUP_TRIES = HOUR;
const BACKUP_CHILD = join(PACKAGE_ROOT, 'dist/src/store/files/backup-child.js');

export interface UpkeepParts {
  readonly referee: Referee;
  readonly log: Logger;
  readonly now: () => number;
  readonly databasePath: string;
  readonly isConnected: () => boolean;
}

/** Sweeps now and every few minutes, and makes the daily backup. Returns how to stop it. */
export function startUpkeep({
  referee,
  log,
  now,
  databasePath,
  isConnected,
}: UpkeepParts): () => void {
  const stopping = new AbortController();
  let backupTriedAt = Number.NEGATIVE_INFINITY;

  // Without a connection, a server that has invited the bot back would still count as gone.
  const sweepIfConnected = async (): Promise<void> => {
    for (let last: string | undefined; isConnected() && !stopping.signal.aborted; ) {
      const guildId = await referee.decide(sweep);
      if (guildId === undefined) return;
      if (guildId !== last)
        log.info({ guildId }, 'Deleting the games of a server that removed the bot');
      last = guildId;
      await sleep(REST_BETWEEN_SLICES);
    }
  };

  const backUpIfDue = (): void => {
    if (Math.abs(now() - backupTriedAt) < BETWEEN_BACKUP_TRIES) return;
    if (!isDailyBackupDue(databasePath, now())) return;
    backupTriedAt = now();
    const { signal } = stopping;
    execFile(process.execPath, [BACKUP_CHILD, databasePath], { signal }, (error, output) => {
      if (signal.aborted) return;
      if (!error) log.info({ file: output.trim() }, 'Made the daily backup');
      else log.error({ reason: output.trim() || describeError(error) }, 'The daily backup failed');
    });
  };

  const run = async (...chores: (() => void | Promise<void>)[]): Promise<void> => {
    for (const chore of chores) {
      try {
        await chore();
      } catch (error) {
        log.error({ error: describeError(error) }, 'Could not do the upkeep');
      }
    }
  };

  // The backup waits for the first round, so that it never competes with start-up.
  void run(sweepIfConnected);
  const timer = setInterval(() => run(sweepIfConnected, backUpIfDue), UPKEEP_INTERVAL);
  return () => {
    clearInterval(timer);
    stopping.abort();
  };
}
