import { OUTAGE_HORIZON } from '../engine/game.ts';
import { MINUTE, SECOND } from '../engine/time.ts';
import type { Context } from './action.ts';
import type { Effect } from './effects.ts';
import { gameDeadline, motionClosesAt } from './wake.ts';

/** How often the heartbeat is saved near a deadline, which is the most that a crash costs a clock. */
const FAST_HEARTBEAT = 3 * SECOND;
/** How often it is saved otherwise. */
export const SLOW_HEARTBEAT = MINUTE;
/** A longer gap between heartbeats is an outage. */
export const LONGEST_SILENCE = 10 * SECOND;
/** Longer than a restart takes. */
const LONG_GAP = 5 * MINUTE;
/** An outage that begins earlier than this before a deadline misses it, or is long by any count. */
const NEAR = OUTAGE_HORIZON + LONG_GAP + SLOW_HEARTBEAT;
/** If this many games are due soon, one of them is taken to have a deadline. */
const GAMES_LOOKED_AT = 16;

type Clock = Pick<Context, 'stored' | 'now'>;

function aliveAt({ stored, now }: Clock): number {
  return stored.heartbeat.latest() ?? now;
}

/**
 * Finds an outage as a gap between heartbeats. That one rule covers a restart, a lost connection,
 * a full disk, a machine that slept and a clock that jumped. After a jump back the gap ends before
 * it begins, and its beginning is still the moment from which a stopped clock has its time left.
 */
export function outageUntilNow(clock: Clock, hasJustStarted: boolean): Effect[] {
  const [from, { now }] = [aliveAt(clock), clock];
  if (!hasJustStarted && Math.abs(now - from) <= LONGEST_SILENCE) return [];
  const length = now - from;
  const isLong = Math.abs(length) > LONG_GAP;
  const lastLength = Number(clock.stored.installation.get('last-gap') ?? 0);
  // After a jump back, any time that a game has stored may lie in a future that never was. The next
  // long gap may be its correction, which the same games have to hear of. A gap beyond the horizon
  // takes too much of a turn or a motion to pass over, however far off their end is.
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

function isDeadlineNear({ stored, now, peek }: Context): boolean {
  const gameIds = stored.games.openDue(now + NEAR, GAMES_LOOKED_AT);
  const hasOne = (gameId: string): boolean => {
    const table = peek(gameId, { suspendIfDamaged: false });
    const times = table ? [gameDeadline(table), motionClosesAt(table)] : [];
    return times.some((at) => at !== null && at <= now + NEAR);
  };
  return gameIds.length === GAMES_LOOKED_AT || gameIds.some(hasOne);
}

/**
 * For a commit that syncs anyway. It may start a clock, and an outage must not seem to have begun
 * before that.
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
