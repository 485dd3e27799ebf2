import { shownZone } from '../../../engine/time/zones/offsets.ts';
import type { Schedule } from '../clock/schedule.ts';

export function describeSchedule(schedule: Schedule): string {
  if (schedule.kind === 'manual') return 'Dawn comes when the host says so.';
  if (schedule.kind === 'minutes') {
    const { minutes } = schedule;
    return minutes === 1 ? 'Dawn comes every minute.' : `Dawn comes every ${minutes} minutes.`;
  }
  const time = [schedule.hour, schedule.minute]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
  const zone = shownZone(schedule.zone);
  return schedule.kind === 'daily'
    ? `Dawn comes every day at ${time}, \`${zone}\` time.`
    : `Dawn comes Monday to Friday at ${time}, \`${zone}\` time.`;
}
