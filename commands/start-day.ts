import type { Invocation } from '../src/discord/interactions/incoming.ts';
import { LONGEST_CHOICE, type Suggestion } from '../src/engine/contract/fields.ts';
import type { Read } from '../src/engine/contract/options.ts';
import type { DailyTime, Rescheduling, Season } from '../src/engine/contract/season.ts';
import { splitDayAndTime } from '../src/engine/time/days/day-and-time.ts';
import {
  type Day,
  dayAt,
  dayName,
  dayReadings,
  daysBeginning,
  isoDate,
} from '../src/engine/time/days/days.ts';
import { say } from '../src/engine/words/say.ts';
import { wordList } from '../src/engine/words/typed.ts';
import { daysAhead, daysFrom, timeIntoDay } from '../src/referee/lobby/start-day.ts';
import type { Context } from '../src/referee/table/action.ts';
import { serverZoneOf } from '../src/referee/table/lookup.ts';

/** Nobody's today is earlier than it is here. */
const LAST_ZONE = 'UTC-12';

function relativeWords(): Suggestion[] {
  return [
    { name: say('today'), value: 'today' },
    { name: say('tomorrow'), value: 'tomorrow' },
  ];
}

function labelOf(day: Day, today: Day): string {
  if (day === today) return say('day-is-today', { day: dayName(day) });
  return day === today + 1 ? say('day-is-tomorrow', { day: dayName(day) }) : dayName(day);
}

/** `read` is the schedule as the options typed so far give it. */
export function suggestStart(
  context: Context,
  { request, typed }: Invocation,
  season: Season<unknown, unknown> | null | undefined,
  read: Read<Rescheduling<unknown>> | undefined,
): Suggestion[] {
  const schedule = read && 'value' in read ? read.value : undefined;
  const time = schedule && season?.dailyTime(schedule.settings);
  const { day, partOfDay, time: hour } = splitDayAndTime(typed);
  const days =
    time && schedule.timeZone
      ? daysInZone(day, timeIntoDay(partOfDay, time), context.now)
      : daysAnywhere(day, time?.zone ?? serverZoneOf(context, request) ?? LAST_ZONE, context.now);
  // A pick replaces all that was typed, so it has to bring the hour along.
  const withHour = (text: string, part: string | undefined): string =>
    [text, part, hour].filter(Boolean).join(', ');
  const shownPart = partOfDay && wordList(say(`typed-time-${partOfDay}`))[0];
  return days
    .map(({ name, value }) => ({
      name: withHour(name, shownPart),
      value: withHour(value, partOfDay),
    }))
    .filter(({ name }) => name.length <= LONGEST_CHOICE);
}

function daysInZone(typed: string, time: DailyTime, now: number): Suggestion[] {
  const today = dayAt(time.zone, now);
  const days = daysAhead(time, now);
  const found = daysFitting(typed, today, days);
  return (found.length > 0 ? found : days).map((day) => ({
    name: labelOf(day, today),
    value: isoDate(day),
  }));
}

/** Another zone may still be typed, so words that count from today are not turned into dates. */
function daysAnywhere(typed: string, likelyZone: string, now: number): Suggestion[] {
  const today = dayAt(likelyZone, now);
  const days = daysFrom(today);
  const [reading, readingADayEarlier] = [today, today - 1].map(
    (from) => dayReadings(typed, from, days)[0],
  );
  if (reading !== readingADayEarlier) return [{ name: typed, value: typed }];
  const asDate = (day: Day): Suggestion => ({ name: dayName(day), value: isoDate(day) });
  const found = [
    ...relativeWords().filter(({ name, value }) =>
      [name.toLowerCase(), value].some((word) => word.startsWith(typed.toLowerCase())),
    ),
    ...daysFitting(typed, today, days).map(asDate),
  ];
  return found.length > 0 ? found : [...relativeWords(), ...days.map(asDate)];
}

function daysFitting(typed: string, today: Day, days: readonly Day[]): Day[] {
  return [...new Set([...dayReadings(typed, today, days), ...daysBeginning(typed, days)])];
}
