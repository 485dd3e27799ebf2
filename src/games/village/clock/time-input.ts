import type { Read } from '../../../engine/contract/options.ts';
import { cleanText, escapeMarkdown, lines, listed, sentences } from '../../../engine/text/text.ts';
import {
  type TimeOfDay,
  timeReadings,
  twelveHourTime,
  twentyFourHourTime,
} from '../../../engine/time/days/time-of-day.ts';
import { zoneReadings } from '../../../engine/time/zones/zone-readings.ts';
import { keepSameTime } from '../../../engine/time/zones/zone-rules.ts';
import { say } from '../../../engine/words/say.ts';

export interface DawnTime extends TimeOfDay {
  /** Absent if neither option names one. */
  readonly zone?: string;
}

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
      refusal: say('village-two-zones', { option, second, zone }),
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
  const described = (time: DawnTime): string =>
    isSameZone
      ? describeTime(time)
      : say('village-time-in-zone', { time: describeTime(time), zone: time.zone ?? '' });
  return {
    refusal: say('village-two-times', { said: described(one), contradicted: described(other) }),
  };
}

export function readTime(typed: string): Read<TimeOfDay> {
  const readings = timeReadings(typed);
  const [time] = readings;
  if (!time) {
    return {
      refusal: say('village-time-unreadable', { typed: quoted(typed) }),
    };
  }
  if (readings.length === 1) return { value: time };
  const choices = listed(readings.map(describeTime), 'or');
  return { refusal: say('village-time-unclear', { typed: quoted(typed), choices }) };
}

export function readZone(typed: string): Read<string> {
  const readings = zoneReadings(typed);
  const [first] = readings;
  if (!first) {
    return {
      refusal: sentences(
        say('village-zone-unreadable', { typed: quoted(typed) }),
        say('village-how-to-give-a-zone'),
      ),
    };
  }
  if (readings.length === 1) return { value: first.zone };
  return {
    refusal: lines(
      say('village-zone-unclear', { typed: quoted(typed) }),
      ...readings.slice(0, MOST_READINGS).map(({ title, zone }) => `- ${title}: \`${zone}\``),
      readings.length > MOST_READINGS &&
        say('village-zone-more', { count: readings.length - MOST_READINGS }),
      say('village-zone-pick-one'),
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
  const written = say('village-time-reading', {
    time: twelveHourTime(time),
    clock: twentyFourHourTime(time),
  });
  if (time.hour !== 0 && time.hour !== 12) return written;
  // Many people are unsure which of the two 12am is.
  const part = time.hour === 0 ? 'midnight' : 'noon';
  const note =
    time.minute === 0 ? say(`village-time-at-${part}`) : say(`village-time-after-${part}`);
  return say('name-with-note', { name: written, note });
}

function quoted(typed: string): string {
  return say('in-quotes', { text: escapeMarkdown(cleanText(typed)) });
}
