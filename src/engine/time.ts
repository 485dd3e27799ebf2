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

export type Timer = z.infer<typeof timerSchema>;

export function stopTimer(timer: Timer, now: number): Timer {
  return 'endsAt' in timer ? { left: Math.max(0, timer.endsAt - now) } : timer;
}

export function startTimer(timer: Timer, now: number): Timer {
  return 'left' in timer ? { endsAt: now + timer.left } : timer;
}

export function timerEnd(timer: Timer): number | null {
  return 'endsAt' in timer ? timer.endsAt : null;
}
