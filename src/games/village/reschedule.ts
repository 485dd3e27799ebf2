import { dawnAfter, firstRegularDawn } from './calendar.ts';
import { moveDawn, NOTICE, withClock, withDelayTo } from './clock.ts';
import type { VillageChange } from './news.ts';
import { isCalendar, type Schedule } from './schedule.ts';
import { living, type State } from './state.ts';

/** The turn under way never ends sooner than was announced. */
export function reschedule(state: State, schedule: Schedule, now: number): VillageChange {
  const { dawnAt, pausedAt } = state.clock;
  const current = state.settings.schedule;
  if (current.kind === 'manual' || dawnAt === null) {
    if (schedule.kind === 'manual') return { state };
    const first = Math.max(dawnAfter(schedule, now), now + NOTICE);
    const timed = withClock(withSchedule(state, schedule), {
      reminded: false,
      pausedAt: pausedAt && now,
    });
    return withDawn(timed, first, now);
  }
  // Only `minutes` gives a turn back all that it had left before a pause.
  if (isCalendar(schedule) && (isCalendar(current) || pausedAt === null)) {
    const next = firstRegularDawn(schedule, dawnAt);
    return withDawn(withSchedule(withDelayTo(state, next), schedule), next, now);
  }
  return {
    state: { ...state, nextSchedule: schedule },
    news: [{ kind: 'rescheduled-from-dawn' }],
    updates: living(state),
  };
}

/** In a pause, the time of dawn is announced when the game resumes. */
function withDawn(state: State, dawnAt: number, now: number): VillageChange {
  const moved = moveDawn(state, dawnAt, 'rescheduled', now);
  return state.clock.pausedAt === null ? moved : { ...moved, news: [] };
}

export function withSchedule(state: State, schedule: Schedule): State {
  return { ...state, settings: { ...state.settings, schedule }, nextSchedule: null };
}
