import { DateTime } from 'luxon';
import { DAY, MINUTE } from '../../engine/time.ts';
import type { CalendarSchedule, TimedSchedule } from './settings.ts';

const FRIDAY = 5;

export function normalTurn(schedule: TimedSchedule): number {
  return schedule.kind === 'minutes' ? schedule.minutes * MINUTE : DAY;
}

/** When a turn that starts at `start` ends. It is never shorter than half a normal one. */
export function dawnAfter(schedule: TimedSchedule, start: number): number {
  if (schedule.kind === 'minutes') return start + normalTurn(schedule);
  return firstRegularDawn(schedule, start + normalTurn(schedule) / 2);
}

/** When a turn due to end at `dawnAt` ends instead, having stood still from `from` until `now`. */
export function dawnAfterBreak(
  schedule: TimedSchedule,
  dawnAt: number,
  from: number,
  now: number,
): number {
  const earliest = now + normalTurn(schedule) / 2;
  if (schedule.kind === 'minutes') return Math.max(dawnAt + (now - from), earliest);
  return dawnAt >= earliest ? dawnAt : firstRegularDawn(schedule, earliest);
}

function firstRegularDawn(schedule: CalendarSchedule, earliest: number): number {
  const { kind, hour, minute, zone } = schedule;
  const firstDay = DateTime.fromMillis(earliest, { zone }).startOf('day');
  for (let days = 0; ; days++) {
    // Setting the time anew each day keeps an hour that the clocks skip from shifting later dawns.
    const day = firstDay.plus({ days });
    const dawn = day.set({ hour, minute }).toMillis();
    if (dawn >= earliest && (kind === 'daily' || day.weekday <= FRIDAY)) return dawn;
  }
}
