import type { DayField } from '../../engine/contract/fields.ts';
import { type DailyTime, START_OPTION } from '../../engine/contract/season.ts';
import { cleanText, escapeMarkdown, listed } from '../../engine/text/text.ts';
import { splitDayAndTime } from '../../engine/time/days/day-and-time.ts';
import {
  type Day,
  dayAt,
  dayName,
  dayOfTime,
  dayReadings,
  instantOn,
} from '../../engine/time/days/days.ts';
import {
  END_OF_DAY,
  twelveHourTime,
  twentyFourHourTime,
} from '../../engine/time/days/time-of-day.ts';
import { inEveryLanguage, say } from '../../engine/words/say.ts';
import { folded, wordList } from '../../engine/words/typed.ts';
import { Refusal } from '../table/request.ts';

const DAYS_AHEAD = 14;

export const STARTS: DayField = {
  type: 'day',
  name: START_OPTION,
  help: () => say('starts-help', { days: DAYS_AHEAD }),
};

/** Hours before this one count as night, which spans two dates. */
const END_OF_NIGHT = 6;

/** "Friday night at 1am" is 25 hours into Friday. */
export function timeIntoDay(partOfDay: string | undefined, time: DailyTime): DailyTime {
  const isNextDay = partOfDay === 'night' && time.hour < END_OF_NIGHT;
  return isNextDay ? { ...time, hour: time.hour + END_OF_DAY } : time;
}

export function daysFrom(today: Day): Day[] {
  return Array.from({ length: DAYS_AHEAD + 1 }, (_, ahead) => today + ahead);
}

export function daysAhead(time: DailyTime, now: number): Day[] {
  return daysFrom(dayAt(time.zone, now)).filter((day) => instantOn(day, time, time.zone) > now);
}

/** What a host can type to cancel the start day. */
function isNoDay(text: string): boolean {
  return inEveryLanguage(() => wordList(say('typed-no-day')))
    .flat()
    .some((word) => folded(word) === folded(text));
}

/** When the game is to deal itself, or null for when the host says. */
export function readStart(typed: string, time: DailyTime | null, now: number): number | null {
  const text = cleanText(typed);
  if (isNoDay(text)) return null;
  if (time === null) {
    throw new Refusal(say('starts-needs-schedule'));
  }
  const quoted = say('in-quotes', { text: escapeMarkdown(text) });
  const { day: typedDay, partOfDay } = splitDayAndTime(text);
  const start = timeIntoDay(partOfDay, time);
  if (partOfDay && (partOfDay === 'morning') !== start.hour < 12) {
    throw new Refusal(say('starts-does-not-fit', { time: twelveHourTime(time), typed: quoted }));
  }
  const days = daysAhead(start, now);
  const readings = dayReadings(typedDay, dayAt(time.zone, now), days);
  const [day, another] = readings;
  if (day !== undefined && another === undefined) return instantOn(day, start, time.zone);

  const [first, last] = [dayName(Math.min(...days)), dayName(Math.max(...days))];
  throw new Refusal(
    day === undefined
      ? say('starts-unreadable', { typed: quoted, first, last })
      : say('starts-unclear', { typed: quoted, days: listed(readings.map(dayName), 'or') }),
  );
}

/** The same day at another time, or null if the new schedule has no time of day. */
export function movedStart(
  startsAt: number,
  from: DailyTime | null,
  to: DailyTime | null,
  now: number,
): number | null {
  if (from === null || to === null) return null;
  const moved = instantOn(dayOfTime(startsAt, from, from.zone), to, to.zone);
  if (moved > now) return moved;
  throw new Refusal(say('starts-in-the-past'));
}

/** People disagree about which night "Friday at midnight" is, so a start at night is given with both dates. */
export function whichNight(startsAt: number | null, time: DailyTime | null): string | null {
  if (startsAt === null || time === null || time.hour % END_OF_DAY >= END_OF_NIGHT) return null;
  const morning = dayAt(time.zone, startsAt);
  const clock = twentyFourHourTime(time);
  return say('starts-at-night', {
    time: twelveHourTime(time),
    clock,
    evening: dayName(morning - 1),
    morning: dayName(morning),
  });
}
