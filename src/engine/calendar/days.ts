import { DAY, HOUR, MINUTE } from '../time.ts';
import type { TimeOfDay } from './time-of-day.ts';
import { formatWallClock, instantOf, wallClockAt } from './zone-rules.ts';

/** A date, counted in days from 1 January 1970. */
export type Day = number;

const FILLERS = new Set(['on', 'the', 'of', 'this', 'coming', 'st', 'nd', 'rd', 'th']);
const IN_SOME_TIME = /^in (a|one|two|\d+) (day|week|fortnight)s?$/;
const COUNTS: Readonly<Record<string, number>> = { a: 1, one: 1, two: 2 };
const DAYS_IN: Readonly<Record<string, number>> = { day: 1, week: 7, fortnight: 14 };
const SHORTEST_ABBREVIATION = 3;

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
  return formatWallClock(day * DAY, 'dddd D MMMM');
}

export function isoDate(day: Day): string {
  return formatWallClock(day * DAY, 'YYYY-MM-DD');
}

/** Those of `days` that a typed date can mean. A weekday alone means the first of its name. */
export function dayReadings(typed: string, today: Day, days: readonly Day[]): Day[] {
  const tokens = tokensOf(typed);
  const [, count, unit] = IN_SOME_TIME.exec(tokens.join(' ')) ?? [];
  if (count && unit) {
    const wanted = today + (COUNTS[count] ?? Number(count)) * (DAYS_IN[unit] ?? 0);
    return days.filter((day) => day === wanted);
  }

  const numbers = tokens.filter((token) => /\d/.test(token)).map(Number);
  const words = tokens.filter((token) => !/\d/.test(token) && token !== 'next');
  if (numbers.length + words.length === 0) return [];
  const matches = days.filter(
    (day) => words.every((word) => fitsWord(day, today, word)) && fitsNumbers(day, numbers),
  );
  // People disagree about which Friday is "next Friday".
  const isWeekdayAlone =
    tokens.length === 1 && matches.every((day) => (day - (matches[0] ?? day)) % 7 === 0);
  return isWeekdayAlone && numbers.length === 0 ? matches.slice(0, 1) : matches;
}

/** Those of `days` that a half-typed date may be leading to. */
export function daysBeginning(typed: string, days: readonly Day[]): Day[] {
  const tokens = tokensOf(typed);
  return days.filter((day) => {
    const known = tokensOf(`${dayName(day)} ${isoDate(day)}`);
    return tokens.every((token) => known.some((one) => one.startsWith(token)));
  });
}

function tokensOf(text: string): string[] {
  const tokens = text
    .normalize('NFKC')
    .toLowerCase()
    .match(/\d+|\p{L}+/gu);
  return (tokens ?? []).filter((token) => !FILLERS.has(token));
}

function fitsWord(day: Day, today: Day, word: string): boolean {
  if (word === 'today' || word === 'tonight') return day === today;
  if (word === 'tomorrow') return day === today + 1;
  const names = tokensOf(dayName(day));
  return word.length >= SHORTEST_ABBREVIATION && names.some((name) => name.startsWith(word));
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
