import { OUTAGE_HORIZON } from '../../engine/contract/game.ts';
import { MINUTE, SECOND } from '../../engine/time/time.ts';
import type { Context } from '../table/action.ts';
import type { Effect } from '../table/effects.ts';
import { isDue } from '../table/timer.ts';

/** How often the heartbeat is saved near a deadline. A crash can misdate an outage by at most this much. */
const FAST_HEARTBEAT = 3 * SECOND;
/** How often the heartbeat is saved otherwise. */
export const SLOW_HEARTBEAT = MINUTE;
/** A longer gap between heartbeats is an outage. */
export const LONGEST_SILENCE = 10 * SECOND;
/** Longer than a restart takes. */
const LONG_GAP = 5 * MINUTE;
/** Further from a deadline, it makes no difference to a game if an outage is dated a minute early. */
const NEAR = OUTAGE_HORIZON + LONG_GAP + SLOW_HEARTBEAT;
type Clock = Pick<Context, 'stored' | 'now'>;

function aliveAt({ stored, now }: Clock): number {
  return stored.heartbeat.latest() ?? now;
}

/**
 * Finds an outage as a gap between heartbeats. That one rule covers a restart, a lost connection,
 * a full disk, a machine that slept and a clock that jumped. After a jump back, `from` is later
 * than now, and is still the moment from which a game's remaining time is measured.
 */
export function outageUntilNow(clock: Clock, hasJustStarted: boolean): Effect[] {
  const [from, { now }] = [aliveAt(clock), clock];
  if (!hasJustStarted && Math.abs(now - from) <= LONGEST_SILENCE) return [];
  const length = now - from;
  const isLong = Math.abs(length) > LONG_GAP;
  const lastLength = Number(clock.stored.installation.get('last-gap') ?? 0);
  // Usually only games that are due soon are told. But a very long gap takes a real part of any turn,
  // and a jump back, or its correction, makes every stored time wrong.
  const concernsAll = length < 0 || length > OUTAGE_HORIZON || (isLong && lastLength < 0);
  const effects: Effect[] = [
    { type: 'outage', from, dueBy: concernsAll ? Number.MAX_SAFE_INTEGER : now + OUTAGE_HORIZON },
    { type: 'heartbeat', at: now, isSaved: true },
  ];
  if (!isLong) return effects;
  const undoesJumpAhead = length < 0 && Math.abs(lastLength + length) <= LONG_GAP;
  if (undoesJumpAhead) effects.push({ type: 'correct-dates', by: length });
  return [...effects, { type: 'long-gap', length: undoesJumpAhead ? 0 : length }];
}

export function beat(context: Context): Effect {
  const { stored, now } = context;
  const unsavedFor = Math.abs(now - (stored.heartbeat.saved() ?? 0));
  const isSaved =
    unsavedFor >= SLOW_HEARTBEAT ||
    stored.heartbeat.isCutOff() ||
    (unsavedFor >= FAST_HEARTBEAT && isDeadlineNear(context));
  return { type: 'heartbeat', at: now, isSaved };
}

export function isDeadlineNear({ stored, now }: Clock): boolean {
  return isDue(stored.games.nextDeadline(), now + NEAR);
}

/**
 * Saves the heartbeat along with a change to a game. The change may start a clock, and after a crash
 * an older heartbeat would date the outage before that start.
 */
export function heartbeatCaughtUp(clock: Clock): Effect[] {
  const at = aliveAt(clock);
  const isBehind = Math.abs(at - (clock.stored.heartbeat.saved() ?? at)) >= FAST_HEARTBEAT;
  return isBehind ? [{ type: 'heartbeat', at, isSaved: true }] : [];
}

/**
 * Puts the heartbeat back to when people could last reach the bot. A connection is known to be dead
 * only some time after its last frame, and the heartbeat has gone on meanwhile.
 */
export function cutOff(clock: Clock, ago: number): Effect {
  return { type: 'cut-off', at: Math.min(clock.now - ago, aliveAt(clock)) };
}
