import { drizzle } from 'drizzle-orm/better-sqlite3';
import { SECOND } from '../engine/time/time.ts';
import { SLOW_HEARTBEAT } from '../referee/service/uptime.ts';
import { Heartbeat } from '../store/clock/heartbeat.ts';
import { ageOf, readDatabase } from '../store/files/inspection.ts';
import { isLocked } from '../store/files/lock.ts';
import { explainFileErrors } from '../store/files/problems.ts';
import { Installation } from '../store/installation.ts';
import { SetupProblem } from '../support/setup-problem.ts';

const GRACE = 12 * SECOND;

interface LastBeat {
  readonly at?: number;
  readonly isCutOff?: boolean;
}

function lastBeat(path: string): LastBeat {
  if (ageOf(path) === 'empty') return {};
  return explainFileErrors(path, () =>
    readDatabase(path, (sqlite) => {
      const heartbeat = new Heartbeat(new Installation(drizzle(sqlite)));
      return { at: heartbeat.saved(), isCutOff: heartbeat.isCutOff() };
    }),
  );
}

/** The heartbeat is written only while the gateway is up, the process responds and the disk has room. */
export function requireHealthy(databasePath: string): void {
  if (!isLocked(databasePath))
    throw new SetupProblem(`Nightjar is not running on ${databasePath}.`);
  const { at, isCutOff } = lastBeat(databasePath);
  if (at === undefined) throw new SetupProblem('Nightjar has not connected to Discord yet.');
  const silence = Date.now() - at;
  if (Math.abs(silence) <= (isCutOff ? 0 : SLOW_HEARTBEAT) + GRACE) return;
  throw new SetupProblem(
    `Nightjar has been cut off from Discord, or unable to save, for ${Math.round(silence / SECOND)} ` +
      'seconds. Its log says which.',
  );
}
