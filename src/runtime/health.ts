import { drizzle } from 'drizzle-orm/better-sqlite3';
import { SECOND } from '../engine/time.ts';
import { HEARTBEAT } from '../referee/uptime.ts';
import { ageOf, readDatabase } from '../store/files/inspection.ts';
import { isLocked } from '../store/files/lock.ts';
import { explainFileErrors } from '../store/files/problems.ts';
import { Installation } from '../store/installation.ts';
import { SetupProblem } from '../support/setup-problem.ts';

const STALE_AFTER = 4 * HEARTBEAT;

function lastHeartbeat(path: string): string | undefined {
  if (ageOf(path) === 'empty') return undefined;
  return explainFileErrors(path, () =>
    readDatabase(path, (sqlite) => new Installation(drizzle(sqlite)).get('alive-at')),
  );
}

/** The heartbeat is written only while the gateway is up, the process responds and the disk has room. */
export function requireHealthy(databasePath: string): void {
  if (!isLocked(databasePath))
    throw new SetupProblem(`Nightjar is not running on ${databasePath}.`);
  const aliveAt = lastHeartbeat(databasePath);
  if (aliveAt === undefined) throw new SetupProblem('Nightjar has not connected to Discord yet.');
  const silence = Date.now() - Number(aliveAt);
  if (Math.abs(silence) <= STALE_AFTER) return;
  throw new SetupProblem(
    `Nightjar has been cut off from Discord, or unable to save, for ${Math.round(silence / SECOND)} ` +
      'seconds. Its log says which.',
  );
}
