import { type Day, dayAt, instantOn } from '../../../engine/time/days/days.ts';
import { DAY, MINUTE } from '../../../engine/time/time.ts';
import type { CalendarSchedule, TimedSchedule } from './schedule.ts';

/** Days are counted from 1 January 1970, a Thursday, and Monday is 0. */
const FIRST_WEEKDAY = 3;
const FRIDAY = 4;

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

export function firstRegularDawn(schedule: CalendarSchedule, earliest: number): number {
  const { kind, zone } = schedule;
  // Yesterday's 24:00 is today's first moment.
  for (let day = dayAt(zone, earliest) - 1; ; day++) {
    // Setting the time anew each day keeps an hour that the clocks skip from shifting later dawns.
    const dawn = instantOn(day, schedule, zone);
    if (dawn >= earliest && (kind === 'daily' || isWeekday(day))) return dawn;
  }
}

/** 24 hours on, not counting Saturday and Sunday. */
export function aWeekdayLater(zone: string, start: number): number {
  let [from, left] = [start, DAY];
  for (let day = dayAt(zone, start); ; day++) {
    const midnight = instantOn(day + 1, { hour: 0, minute: 0 }, zone);
    if (isWeekday(day)) {
      if (from + left <= midnight) return from + left;
      left -= midnight - from;
    }
    from = midnight;
  }
}

function isWeekday(day: Day): boolean {
  return (day + FIRST_WEEKDAY) % 7 <= FRIDAY;
}
