import { twentyFourHourTime } from '../../../engine/time/days/time-of-day.ts';
import { shownZone } from '../../../engine/time/zones/offsets.ts';
import { say } from '../../../engine/words/say.ts';
import type { Schedule } from '../clock/schedule.ts';

export function describeSchedule(schedule: Schedule): string {
  if (schedule.kind === 'manual') return say('village-schedule-manual');
  if (schedule.kind === 'minutes') {
    const { minutes } = schedule;
    return say('village-schedule-minutes', { count: minutes });
  }
  const time = twentyFourHourTime(schedule);
  const zone = shownZone(schedule.zone);
  return schedule.kind === 'daily'
    ? say('village-schedule-daily', { time, zone })
    : say('village-schedule-weekdays', { time, zone });
}
