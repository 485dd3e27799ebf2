import { shownZone } from '../../../engine/calendar/offsets.ts';
import { counted } from '../../../engine/text.ts';
import type { Schedule } from '../schedule.ts';

export function describeSchedule(schedule: Schedule): string {
  if (schedule.kind === 'manual') return 'Dawn: manual';
  if (schedule.kind === 'minutes') return `Dawn: every ${counted(schedule.minutes, 'minute')}`;
  const time = [schedule.hour, schedule.minute].map((part) => String(part).padStart(2, '0'));
  return `Dawn: ${schedule.kind} at ${time.join(':')}, \`${shownZone(schedule.zone)}\` time`;
}
