import { z } from 'zod';
import { isZone } from '../../engine/calendar/zone-rules.ts';

const calendarSchema = z.object({
  kind: z.enum(['weekdays', 'daily']),
  hour: z.int().min(0).max(23).default(18),
  minute: z.int().min(0).max(59).default(0),
  zone: z.string().refine(isZone, 'Unknown time zone'),
});

const scheduleSchema = z.discriminatedUnion('kind', [
  calendarSchema,
  z.object({ kind: z.literal('minutes'), minutes: z.int().min(1).max(1440) }),
  z.object({ kind: z.literal('manual') }),
]);

export const settingsSchema = z.object({
  schedule: scheduleSchema,
  suspicion: z.enum(['citizens', 'everyone']).default('citizens'),
  injuries: z.enum(['heal', 'lasting']).default('heal'),
  rolesOnDeath: z.enum(['hidden', 'shown']).default('hidden'),
  /** `null` follows the table. A count out of range is corrected at the deal, not refused. */
  werewolves: z.int().nullable().default(null),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Schedule = Settings['schedule'];
export type CalendarSchedule = z.infer<typeof calendarSchema>;
/** Any schedule on which dawn comes by itself. */
export type TimedSchedule = Exclude<Schedule, { kind: 'manual' }>;
