import type { VillageChange } from '../news.ts';
import { living, type State } from '../state.ts';
import { dawnAfter, firstRegularDawn } from './calendar.ts';
import { moveDawn, NOTICE, withClock } from './clock.ts';
import { isCalendar, type Schedule, type TimedSchedule } from './schedule.ts';

/** More than anybody tries out in one turn. */
const FORMER_DAWNS_KEPT = 10;

/** Returning to a schedule that this turn has had restores the dawn that it had, or sets a new dawn if that is past. */
export function reschedule(state: State, schedule: Schedule, now: number): VillageChange {
  const left = { schedule: state.settings.schedule, dawnAt: state.clock.dawnAt };
  const formerDawns = [...state.formerDawns, left].slice(-FORMER_DAWNS_KEPT);
  const next = { ...state, formerDawns };
  const former = formerDawns.findLast((one) => isSameSchedule(one.schedule, schedule));
  if (!former) return noSooner(next, schedule, now);
  const restored = withSchedule(next, schedule);
  if (former.dawnAt !== null && former.dawnAt > (state.clock.pausedAt ?? now))
    return withDawn(restored, former.dawnAt, now);
  if (schedule.kind !== 'manual') return withFreshDawn(restored, schedule, now);
  return { state: withClock(restored, { dawnAt: null }), updates: living(state) };
}

function isSameSchedule(one: Schedule, other: Schedule): boolean {
  const fields: Readonly<Record<string, unknown>> = other;
  return Object.entries(one).every(([name, value]) => fields[name] === value);
}

/** A new schedule never ends the turn under way sooner than was announced. */
function noSooner(state: State, schedule: Schedule, now: number): VillageChange {
  const { dawnAt, pausedAt } = state.clock;
  const current = state.settings.schedule;
  if (current.kind === 'manual' || dawnAt === null) {
    return schedule.kind === 'manual' ? { state } : withFreshDawn(state, schedule, now);
  }
  // A paused `minutes` turn keeps its schedule until dawn, since a calendar would not give back the time it had left.
  if (isCalendar(schedule) && (isCalendar(current) || pausedAt === null)) {
    return withDawn(withSchedule(state, schedule), firstRegularDawn(schedule, dawnAt), now);
  }
  return {
    state: { ...state, nextSchedule: schedule },
    news: [{ kind: 'rescheduled-from-dawn' }],
    updates: living(state),
  };
}

/** A whole turn from now. Any pause counts from now too, or its length would be added on resuming. */
function withFreshDawn(state: State, schedule: TimedSchedule, now: number): VillageChange {
  const clock = { reminded: false, pausedAt: state.clock.pausedAt && now };
  const dawnAt = Math.max(dawnAfter(schedule, now), now + NOTICE);
  return withDawn(withClock(withSchedule(state, schedule), clock), dawnAt, now);
}

/** In a pause, the time of dawn is announced when the game resumes. */
function withDawn(state: State, dawnAt: number, now: number): VillageChange {
  const moved = moveDawn(state, dawnAt, 'rescheduled', now);
  return state.clock.pausedAt === null ? moved : { ...moved, news: [] };
}

export function withSchedule(state: State, schedule: Schedule): State {
  return { ...state, settings: { ...state.settings, schedule }, nextSchedule: null };
}
