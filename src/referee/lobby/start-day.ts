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
import { END_OF_DAY, twelveHourTime } from '../../engine/time/days/time-of-day.ts';
import { Refusal } from '../table/request.ts';

const DAYS_AHEAD = 14;

export const STARTS: DayField = {
  type: 'day',
  name: START_OPTION,
  help: () =>
    `The day to start, up to ${DAYS_AHEAD} days ahead. The game then starts by itself, at the time of dawn`,
};

/** Hours before this one count as night, which spans two dates. */
const END_OF_NIGHT = 6;

/** What a host can type to cancel the start day. */
const NO_DAY = /^(none|never|no|off|manual(ly)?)$/i;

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

/** When the game is to deal itself, or null for when the host says. */
export function readStart(typed: string, time: DailyTime | null, now: number): number | null {
  const text = cleanText(typed);
  if (NO_DAY.test(text)) return null;
  if (time === null) {
    throw new Refusal(
      '`starts` works only with `schedule:weekdays` or `daily`. Change the schedule, or leave `starts` out.',
    );
  }
  const quoted = `"${escapeMarkdown(text)}"`;
  const { day: typedDay, partOfDay } = splitDayAndTime(text);
  const start = timeIntoDay(partOfDay, time);
  if (partOfDay && (partOfDay === 'morning') !== start.hour < 12) {
    throw new Refusal(
      `The game starts at the time of dawn, and \`${twelveHourTime(time)}\` does not fit ${quoted}. Give the day and its hour, as in \`starts:Friday 7pm\`.`,
    );
  }
  const days = daysAhead(start, now);
  const readings = dayReadings(typedDay, dayAt(time.zone, now), days);
  const [day, another] = readings;
  if (day !== undefined && another === undefined) return instantOn(day, start, time.zone);

  const [first, last] = [Math.min(...days), Math.max(...days)].map(dayName);
  throw new Refusal(
    day === undefined
      ? `${quoted} is not a day from ${first} to ${last}. Pick \`starts\` from the list, or type a day such as \`Friday\` or \`Friday 7pm\`.`
      : `${quoted} could be ${listed(readings.map(dayName), 'or')}. Pick \`starts\` from the list.`,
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
  throw new Refusal('That would put the start in the past. Pick a new day with `starts`.');
}

/** People disagree about which night "Friday at midnight" is, so a start at night is given with both dates. */
export function whichNight(startsAt: number | null, time: DailyTime | null): string | null {
  if (startsAt === null || time === null || time.hour % END_OF_DAY >= END_OF_NIGHT) return null;
  const morning = dayAt(time.zone, startsAt);
  return `The start is at ${twelveHourTime(time)}, in the night from ${dayName(morning - 1)} to ${dayName(morning)}.`;
}
