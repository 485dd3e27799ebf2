import { counted } from '../../../engine/text/text.ts';
import { shownZone } from '../../../engine/time/zones/offsets.ts';
import type { Schedule } from '../clock/schedule.ts';

export function describeSchedule(schedule: Schedule): string {
  if (schedule.kind === 'manual') return 'Dawn: manual';
  if (schedule.kind === 'minutes') return `Dawn: every ${counted(schedule.minutes, 'minute')}`;
  const time = [schedule.hour, schedule.minute].map((part) => String(part).padStart(2, '0'));
  return `Dawn: ${schedule.kind} at ${time.join(':')}, \`${shownZone(schedule.zone)}\` time`;
}
