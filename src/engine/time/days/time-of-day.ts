import { timeInEnglish } from './time-words.ts';
export interface TimeOfDay {
  /** Midnight is 0 at the start of a day, and `END_OF_DAY` at its end. */
  readonly hour: number;
  readonly minute: number;
}

export const END_OF_DAY = 24;

const CLOCK =
  /^(?:at )?(?<hour>\d{1,2})(?: ?[:.,h]? ?(?<minute>\d{2})(?::00)?)?(?: ?(?:h|hrs|hours|o['’]? ?clock))? ?(?<words>\D*)$/;

/** The words that settle a time, each with the first and last hour that it can mean. */
const PARTS_OF_DAY: readonly (readonly [words: RegExp, first: number, last: number])[] = [
  [/^a\.?( ?m\.?)?$/, 0, 11],
  [/^p\.?( ?m\.?)?$/, 12, 23],
  [/^(in the )?morning$/, 0, 11],
  [/^(in the )?afternoon$/, 12, 19],
  [/^(in the )?evening$/, 16, 23],
  [/^((at |in the )?night|tonight)$/, 18, 5],
  [/^(noon|midday)$/, 12, 12],
  [/^midnight$/, 0, 0],
];

/** What a typed time can mean: nothing, one time, or a morning and an evening. */
export function timeReadings(text: string): TimeOfDay[] {
  const typed = timeInEnglish(text).toLowerCase().replace(/\s+/g, ' ').trim();
  const parts = CLOCK.exec(typed.replace(/^(at )?(?=noon|midday|midnight)/, '12 '))?.groups;
  if (!parts?.hour) return [];
  const minute = Number(parts.minute ?? 0);
  if (minute > 59) return [];
  const hours = possibleHours(parts.hour, minute, parts.words);
  return hours.filter((hour) => fits(hour, parts.words)).map((hour) => ({ hour, minute }));
}

function possibleHours(digits: string, minute: number, words = ''): number[] {
  const hour = Number(digits);
  const endsDay = hour === END_OF_DAY || (hour === 12 && words.endsWith('night'));
  if (endsDay && minute === 0) return [END_OF_DAY];
  if (hour > 23) return [];
  // A leading zero shows the 24-hour clock, except in "07:30 pm".
  const is24Hour = hour === 0 || hour > 12 || (digits.startsWith('0') && !words);
  return is24Hour ? [hour] : [hour % 12, (hour % 12) + 12];
}

function fits(hour: number, words: string | undefined): boolean {
  if (!words) return true;
  return PARTS_OF_DAY.some(([pattern, first, last]) => {
    const sinceFirst = (hour - first + 24) % 24;
    return pattern.test(words) && sinceFirst <= (last - first + 24) % 24;
  });
}

/** Such as "7:30pm". It reads back as the same time. */
export function twelveHourTime({ hour, minute }: TimeOfDay): string {
  if (hour === END_OF_DAY) return 'midnight';
  const minutes = minute === 0 ? '' : `:${String(minute).padStart(2, '0')}`;
  return `${hour % 12 || 12}${minutes}${hour < 12 ? 'am' : 'pm'}`;
}

/** Such as "19:30". */
export function twentyFourHourTime({ hour, minute }: TimeOfDay): string {
  return [hour, minute].map((part) => String(part).padStart(2, '0')).join(':');
}
