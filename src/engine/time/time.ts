import { z } from 'zod';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A countdown that can be stopped and picked up where it was. */
export const timerSchema = z.union([
  z.object({ endsAt: z.number() }),
  z.object({ left: z.number().nonnegative() }),
]);

export type StoppableTimer = z.infer<typeof timerSchema>;

/** No more than the timer's `length` is left: an outage or a clock that was set back can date `now` before its start. */
export function stopTimer(timer: StoppableTimer, now: number, length: number): StoppableTimer {
  return 'endsAt' in timer ? { left: Math.min(Math.max(0, timer.endsAt - now), length) } : timer;
}

export function startTimer(timer: StoppableTimer, now: number): StoppableTimer {
  return 'left' in timer ? { endsAt: now + timer.left } : timer;
}

export function timerEnd(timer: StoppableTimer): number | null {
  return 'endsAt' in timer ? timer.endsAt : null;
}
