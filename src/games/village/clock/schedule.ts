import { z } from 'zod';
import { END_OF_DAY } from '../../../engine/time/days/time-of-day.ts';
import { isZone } from '../../../engine/time/zones/zone-rules.ts';

export const TURN_MINUTES = { min: 1, max: 1440 };
const calendarSchema = z
  .object({
    kind: z.enum(['weekdays', 'daily']),
    hour: z.int().min(0).max(END_OF_DAY),
    minute: z.int().min(0).max(59),
    zone: z.string().refine(isZone, 'Unknown time zone'),
  })
  .refine(({ hour, minute }) => hour < END_OF_DAY || minute === 0, 'Past the end of the day');

export const scheduleSchema = z.discriminatedUnion('kind', [
  calendarSchema,
  z.object({
    kind: z.literal('minutes'),
    minutes: z.int().min(TURN_MINUTES.min).max(TURN_MINUTES.max),
  }),
  z.object({ kind: z.literal('manual') }),
]);

export type Schedule = z.infer<typeof scheduleSchema>;
export type CalendarSchedule = z.infer<typeof calendarSchema>;
/** Any schedule on which dawn comes by itself. */
export type TimedSchedule = Exclude<Schedule, { kind: 'manual' }>;

export function isCalendar(schedule: Schedule): schedule is CalendarSchedule {
  return schedule.kind === 'weekdays' || schedule.kind === 'daily';
}
