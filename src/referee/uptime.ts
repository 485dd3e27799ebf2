import { OUTAGE_HORIZON } from '../engine/game.ts';
import { SECOND } from '../engine/time.ts';
import type { Context } from './action.ts';
import type { Effect } from './effects.ts';

/** How often the bot notes that it is alive, which is the most that a crash costs a clock. */
export const HEARTBEAT = 3 * SECOND;
const LONGEST_SILENCE = 10 * SECOND;

type Clock = Pick<Context, 'stored' | 'now'>;

function aliveAt({ stored, now }: Clock): number {
  return Number(stored.installation.get('alive-at') ?? now);
}

/**
 * Finds an outage as a gap between heartbeats. That one rule covers a restart, a lost connection,
 * a full disk, a machine that slept and a clock that jumped. After a jump back the gap ends before
 * it begins, and its beginning is still the moment from which a stopped clock has its time left.
 */
export function outageUntilNow(clock: Clock, hasJustStarted: boolean): Effect[] {
  const [from, { now }] = [aliveAt(clock), clock];
  if (!hasJustStarted && Math.abs(now - from) <= LONGEST_SILENCE) return [];
  // After a jump back, any time that a game has stored may lie in a future that never was.
  const dueBy = now < from ? Number.MAX_SAFE_INTEGER : now + OUTAGE_HORIZON;
  return [{ type: 'outage', from, dueBy }, { type: 'heartbeat' }];
}

export function heartbeatIfDue(clock: Clock): Effect[] {
  return Math.abs(clock.now - aliveAt(clock)) >= HEARTBEAT ? [{ type: 'heartbeat' }] : [];
}
