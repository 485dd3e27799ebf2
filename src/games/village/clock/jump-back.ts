import type { Clock } from '../state.ts';
import { dawnAfter, normalTurn } from './calendar.ts';
import type { TimedSchedule } from './schedule.ts';

/**
 * Whether dawn has to be moved after the machine's clock went back from `from` to `until`: dawn was
 * set later than `until`, and is now at least twice as far off as it was. Any other dawn stays as it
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
