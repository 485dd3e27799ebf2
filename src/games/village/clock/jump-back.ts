import type { Clock } from '../state.ts';
import { dawnAfter, normalTurn } from './calendar.ts';
import type { TimedSchedule } from './schedule.ts';

/**
 * Whether a clock that went back from `from` to `until` leaves dawn out of reach: it was set in a
 * time that has not come yet, and is now more than twice as far off. Any other dawn stays as it
 * was announced.
 */
export function isDawnOutOfReach({ dawnAt, setAt }: Clock, from: number, until: number): boolean {
  return dawnAt !== null && until < Math.min(setAt, from) && from - until >= dawnAt - from;
}

/** The dawn that leaves the turn about the time that it had left at `from`. */
export function dawnAfterJumpBack(
  schedule: TimedSchedule,
  dawnAt: number,
  from: number,
  now: number,
): number {
  const left = Math.max(0, dawnAt - from);
  if (schedule.kind === 'minutes') return now + left;
  return dawnAfter(schedule, now + Math.max(0, left - normalTurn(schedule)));
}
