export interface TimeOfDay {
  readonly hour: number;
  readonly minute: number;
}

const CLOCK =
  /^(?:at )?(?<hour>\d{1,2})(?: ?[:.,h]? ?(?<minute>\d{2})(?::00)?)?(?: ?(?:h|hrs|hours|uhr|o['’]? ?clock))? ?(?<words>\D*)$/;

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
  const typed = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  const parts = CLOCK.exec(typed.replace(/^(at )?(?=noon|midday|midnight)/, '12 '))?.groups;
  if (!parts?.hour) return [];
  const minute = Number(parts.minute ?? 0);
  if (minute > 59) return [];
  const hours = possibleHours(parts.hour, minute, Boolean(parts.words));
  return hours.filter((hour) => fits(hour, parts.words)).map((hour) => ({ hour, minute }));
}

function possibleHours(digits: string, minute: number, hasWords: boolean): number[] {
  const hour = Number(digits);
  if (hour === 24 && minute === 0) return [0];
  if (hour > 23) return [];
  // A leading zero shows the 24-hour clock, except in "07:30 pm".
  const is24Hour = hour === 0 || hour > 12 || (digits.startsWith('0') && !hasWords);
  return is24Hour ? [hour] : [hour % 12, (hour % 12) + 12];
}

function fits(hour: number, words: string | undefined): boolean {
  if (!words) return true;
  return PARTS_OF_DAY.some(([pattern, first, last]) => {
    const sinceFirst = (hour - first + 24) % 24;
    return pattern.test(words) && sinceFirst <= (last - first + 24) % 24;
  });
}

/** Such as "7:30pm". */
export function twelveHourTime({ hour, minute }: TimeOfDay): string {
  const minutes = minute === 0 ? '' : `:${String(minute).padStart(2, '0')}`;
  return `${hour % 12 || 12}${minutes}${hour < 12 ? 'am' : 'pm'}`;
}
