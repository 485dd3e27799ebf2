import type { Read } from '../../../engine/contract/options.ts';
import { cleanText, escapeMarkdown, lines, listed } from '../../../engine/text/text.ts';
import {
  type TimeOfDay,
  timeReadings,
  twelveHourTime,
} from '../../../engine/time/days/time-of-day.ts';
import { zoneReadings } from '../../../engine/time/zones/zone-readings.ts';
import { keepSameTime } from '../../../engine/time/zones/zone-rules.ts';

export interface DawnTime extends TimeOfDay {
  /** Absent if neither option names one. */
  readonly zone?: string;
}

export const HOW_TO_GIVE_A_ZONE =
  'Type a large city near you and pick it from the list, as in `timezone:Europe/London`.';

const MOST_READINGS = 8;

/** Reads `time` and `timezone` together, because people also write "18:00 EST" into `time`. */
export function readDawnTime(
  typedTime: string,
  typedZone: string | null,
  option = 'time',
): Read<DawnTime> {
  const [clock, zoneInTime] = splitOffZone(typedTime);
  const zones: string[] = [];
  for (const typed of [typedZone, zoneInTime]) {
    if (typed === null) continue;
    const zone = readZone(typed);
    if ('refusal' in zone) return zone;
    zones.push(zone.value);
  }
  const [zone, second] = zones;
  if (zone && second && !keepSameTime(zone, second)) {
    return {
      refusal: `\`${option}\` says \`${second}\`, but \`timezone\` says \`${zone}\`. Leave one of them out.`,
    };
  }
  const time = readTime(clock);
  return 'refusal' in time ? time : { value: { ...time.value, zone } };
}

/** Like `readDawnTime`, for a time in `starts`, which `time` may repeat but not contradict. */
export function readStartTime(
  inStarts: string,
  typedTime: string | null,
  typedZone: string | null,
): Read<DawnTime> {
  const start = readDawnTime(inStarts, typedZone, 'starts');
  if ('refusal' in start || typedTime === null) return start;
  const dawn = readDawnTime(typedTime, typedZone);
  if ('refusal' in dawn) return dawn;
  const [one, other] = [start.value, dawn.value];
  const isSameZone = !one.zone || !other.zone || keepSameTime(one.zone, other.zone);
  if (isSameZone && one.hour === other.hour && one.minute === other.minute)
    return { value: { ...other, zone: other.zone ?? one.zone } };
  const [said, contradicted] = [one, other].map((time) =>
    isSameZone ? describeTime(time) : `${describeTime(time)} in \`${time.zone}\``,
  );
  return {
    refusal: `\`starts\` says ${said}, but \`time\` says ${contradicted}. The game starts at the time of dawn, so leave one of them out.`,
  };
}

export function readTime(typed: string): Read<TimeOfDay> {
  const readings = timeReadings(typed);
  const [time] = readings;
  if (!time) {
    return {
      refusal: `I cannot read ${quoted(typed)} as a time of day. Try \`18:00\` or \`6pm\`.`,
    };
  }
  if (readings.length === 1) return { value: time };
  const choices = listed(readings.map(describeTime), 'or');
  return { refusal: `${quoted(typed)} could be ${choices}. Type the one that you mean.` };
}

export function readZone(typed: string): Read<string> {
  const readings = zoneReadings(typed);
  const [first] = readings;
  if (!first) {
    return { refusal: `I cannot tell which time zone ${quoted(typed)} is. ${HOW_TO_GIVE_A_ZONE}` };
  }
  if (readings.length === 1) return { value: first.zone };
  return {
    refusal: lines(
      `${quoted(typed)} could mean more than one time zone:`,
      ...readings.slice(0, MOST_READINGS).map(({ title, zone }) => `- ${title}: \`${zone}\``),
      readings.length > MOST_READINGS && `- and ${readings.length - MOST_READINGS} more`,
      'Put the one that you mean into `timezone`, or type a large city near you and pick it from the list.',
    ),
  };
}

function splitOffZone(typed: string): [time: string, zone: string | null] {
  const words = typed.trim().split(/,?\s+/);
  for (let count = words.length; count > 0; count--) {
    const time = words.slice(0, count).join(' ');
    if (timeReadings(time).length === 0) continue;
    const zone = words.slice(count).join(' ');
    return zoneReadings(zone).length > 0 ? [time, zone] : [typed, null];
  }
  return [typed, null];
}

function describeTime(time: TimeOfDay): string {
  const written = `\`${twelveHourTime(time)}\``;
  if (time.hour !== 0 && time.hour !== 12) return written;
  // Many people are unsure which of the two 12am is.
  return `${written} (${time.minute === 0 ? '' : 'after '}${time.hour === 0 ? 'midnight' : 'noon'})`;
}

function quoted(typed: string): string {
  return `"${escapeMarkdown(cleanText(typed))}"`;
}
