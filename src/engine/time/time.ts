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

export function stopTimer(timer: StoppableTimer, now: number): StoppableTimer {
  return 'endsAt' in timer ? { left: Math.max(0, timer.endsAt - now) } : timer;
}

export function startTimer(timer: StoppableTimer, now: number): StoppableTimer {
  return 'left' in timer ? { endsAt: now + timer.left } : timer;
}

export function timerEnd(timer: StoppableTimer): number | null {
  return 'endsAt' in timer ? timer.endsAt : null;
}
