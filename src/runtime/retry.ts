import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../engine/time/time.ts';
import { describeError, type Logger } from '../support/log.ts';
import { SetupProblem } from '../support/setup-problem.ts';

const LONGEST_WAIT = 2 * MINUTE;

/** Tries until it works, waiting twice as long each time. Waiting mends no `SetupProblem`. */
export async function retry<T>(
  attempt: () => Promise<T>,
  complaint: string,
  log: Logger,
  signal: AbortSignal,
): Promise<T> {
  for (let wait = SECOND; ; wait = Math.min(wait * 2, LONGEST_WAIT)) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof SetupProblem || signal.aborted) throw error;
      log.warn({ error: describeError(error), retryInSeconds: wait / SECOND }, complaint);
      await sleep(wait, undefined, { signal });
    }
  }
}
