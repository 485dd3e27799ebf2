import { currentLanguages, currentLocale, perLanguage } from '../../words/say.ts';
import { DAY, HOUR, MINUTE } from '../time.ts';
import { formatWallClock, instantOf, wallClockAt } from '../zones/zone-rules.ts';
import { relativeDays } from './relative-days.ts';
import type { TimeOfDay } from './time-of-day.ts';

/** A date, counted in days from 1 January 1970. */
export type Day = number;

const FILLERS = new Set(['on', 'the', 'of', 'this', 'coming', 'st', 'nd', 'rd', 'th']);
const SHORTEST_ABBREVIATION = 3;

const dayFormat = perLanguage(
  () =>
    new Intl.DateTimeFormat(currentLocale(), {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
      timeZone: 'UTC',
    }),
);

export function dayAt(zone: string, instant: number): Day {
  return Math.floor(wallClockAt(zone, instant) / DAY);
}

export function instantOn(day: Day, { hour, minute }: TimeOfDay, zone: string): number {
  return instantOf(zone, day * DAY + hour * HOUR + minute * MINUTE);
}

/** The reverse of `instantOn`: at 24:00, the day that is ending. */
export function dayOfTime(instant: number, { hour, minute }: TimeOfDay, zone: string): Day {
  return Math.round((wallClockAt(zone, instant) - hour * HOUR - minute * MINUTE) / DAY);
}

/** Such as "Friday 8 January". */
export function dayName(day: Day): string {
  // Some versions of Node put a comma after the weekday in English.
  return currentLanguages().reader === 'en' ? englishName(day) : dayFormat().format(day * DAY);
}

function englishName(day: Day): string {
  return formatWallClock(day * DAY, 'dddd D MMMM');
}

export function isoDate(day: Day): string {
  return formatWallClock(day * DAY, 'YYYY-MM-DD');
}

/** Those of `days` that a typed date can mean. A weekday alone means the first of its name. */
export function dayReadings(typed: string, today: Day, days: readonly Day[]): Day[] {
  const tokens = tokensOf(typed);
  // People disagree about which Friday is "next Friday", so both are kept.
  const text = tokens.filter((token) => token !== 'next').join(' ');
  if (text === '') return [];
  const relative = relativeDays(text, today);
  const named = tokensOf(relative.reduce((rest, { words }) => rest.replace(words, ' '), text));
  const numbers = named.filter((token) => /\d/.test(token)).map(Number);
  const words = named.filter((token) => !/\d/.test(token));
  const matches = days.filter(
    (day) =>
      relative.every(({ daysAhead }) => day === today + daysAhead) &&
      words.every((word) => fitsWord(day, word)) &&
      fitsNumbers(day, numbers),
  );
  const isWeekdayAlone =
    tokens.length === 1 && matches.every((day) => (day - (matches[0] ?? day)) % 7 === 0);
  return isWeekdayAlone && numbers.length === 0 ? matches.slice(0, 1) : matches;
}

/** Those of `days` that a half-typed date may be leading to. */
export function daysBeginning(typed: string, days: readonly Day[]): Day[] {
  const tokens = tokensOf(typed);
  return days.filter((day) => {
    const known = tokensOf(`${dayName(day)} ${englishName(day)} ${isoDate(day)}`);
    return tokens.every((token) => known.some((one) => one.startsWith(token)));
  });
}

function tokensOf(text: string): string[] {
  const tokens = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\b(a|one|1) fortnight/, '2 weeks')
    .match(/\d+|\p{L}+/gu);
  return (tokens ?? []).filter((token) => !FILLERS.has(token));
}

function fitsWord(day: Day, word: string): boolean {
  // "Weds" and "Fridays" begin a name but for their last letter.
  const stem = word.replace(/s$/, '');
  const names = tokensOf(englishName(day));
  return stem.length >= SHORTEST_ABBREVIATION && names.some((name) => name.startsWith(stem));
}

/** Day and month come in either order, since few dates are within reach read both ways. */
function fitsNumbers(day: Day, numbers: readonly number[]): boolean {
  const [year = 0, month, date] = isoDate(day).split('-').map(Number);
  const forms = [[], [date], [date, month], [month, date]];
  return [
    ...forms,
    ...forms.slice(1).map((form) => [...form, year]),
    ...forms.slice(2).map((form) => [...form, year % 100]),
    [year, month, date],
  ].some((form) => form.join() === numbers.join());
}
