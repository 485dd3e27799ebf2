import { OUTAGE_HORIZON } from '../../../engine/contract/game.ts';
import { HOUR, MINUTE } from '../../../engine/time/time.ts';
import type { VillageChange } from '../news.ts';
import { living, type State } from '../state.ts';
import { dawnAfterBreak, normalTurn } from './calendar.ts';
import { moveDawn, NOTICE, withClock, withdrawNotice } from './clock.ts';
import { dawnAfterJumpBack, isDawnOutOfReach } from './jump-back.ts';
import type { TimedSchedule } from './schedule.ts';

const LONGEST_IGNORED_GAP = 5 * MINUTE;
const CORRECTED_WITHIN = HOUR;

interface Gap {
  readonly from: number;
  readonly until: number;
}

export function afterOutage(earlier: State, gap: Gap, now: number): VillageChange {
  const { schedule } = earlier.settings;
  const { dawnAt, reminded, excused, setAt, lost, lastGap } = earlier.clock;
  const length = gap.until - gap.from;
  const state = withLoss(earlier, length);
  const ignoredUpTo = Math.min(
    LONGEST_IGNORED_GAP,
    (schedule.kind === 'manual' ? NOTICE : normalTurn(schedule)) / 10,
  );
  if (dawnAt === null || Math.abs(length) < ignoredUpTo) return { state };
  // On the manual schedule a person ends the turn, and can do so again when the players are back.
  if (schedule.kind === 'manual') return withdrawNotice(state, 'outage');

  // A negative gap is always a clock correction. A positive gap counts as one only soon after the last gap.
  const followsClosely = lastGap !== null && gap.from - lastGap.until <= CORRECTED_WITHIN;
  const total = (lastGap?.length ?? 0) + length;
  const isUndone = (length < 0 || followsClosely) && Math.abs(total) < ignoredUpTo;
  if (lastGap && isUndone && lastGap.before.dawnAt > now - ignoredUpTo) {
    const { before } = lastGap;
    const undone = withClock(state, { ...before, lastGap: null });
    if (before.dawnAt === dawnAt) return { state: undone, news: [] };
    const news = [{ kind: 'clock-corrected', dawnAt: before.dawnAt } as const];
    return { state: undone, news, updates: living(state) };
  }
  const change = moveDawnForGap(state, schedule, dawnAt, gap, now);
  // A clock may be put right in several steps.
  const record =
    followsClosely && (length < 0 || lastGap.length < 0)
      ? { length: total, before: lastGap.before }
      : { length, before: { dawnAt, reminded, excused, setAt, lost } };
  return {
    ...change,
    state: withClock(change.state, { lastGap: { ...record, until: gap.until } }),
  };
}

/** Adds the gap to `lost`; a jump back subtracts. Short gaps do not count, as a game is not always told of them. */
function withLoss(state: State, length: number): State {
  if (Math.abs(length) <= OUTAGE_HORIZON) return state;
  const { lost, excused } = state.clock;
  return withClock(state, { lost: Math.max(0, lost + length), excused: excused || length > 0 });
}

/** Cards were lost with the time since the backup, so there is half a turn to fill them in again. */
export function afterRestore(before: State, now: number): VillageChange {
  const state = withClock(before, { excused: true, openedAt: now, lost: 0 });
  const { schedule } = state.settings;
  const { dawnAt, pausedAt } = state.clock;
  if (dawnAt === null || pausedAt !== null) return { state };
  if (schedule.kind === 'manual') return withdrawNotice(state, 'outage');
  const next = dawnAfterBreak(schedule, dawnAt, now, now);
  return next === dawnAt ? { state } : moveDawn(state, next, 'resumed', now);
}

function moveDawnForGap(
  state: State,
  schedule: TimedSchedule,
  dawnAt: number,
  { from, until }: Gap,
  now: number,
): VillageChange {
  if (until < from) {
    if (!isDawnOutOfReach(state.clock, from, until)) return { state };
    return moveDawn(state, dawnAfterJumpBack(schedule, dawnAt, from, now), 'clock-corrected', now);
  }
  const excused = withClock(state, { excused: true });
  const { lost, openedAt } = state.clock;
  const tookTheEnd = until > dawnAt - OUTAGE_HORIZON;
  const tookHalf =
    until - from > OUTAGE_HORIZON && 2 * lost >= Math.min(normalTurn(schedule), dawnAt - openedAt);
  if (!tookTheEnd && !tookHalf) return { state: excused };
  const madeUp = withClock(excused, { lost: 0 });
  const next = dawnAfterBreak(schedule, dawnAt, from, now);
  return next === dawnAt ? { state: madeUp } : moveDawn(madeUp, next, 'outage', now);
}
