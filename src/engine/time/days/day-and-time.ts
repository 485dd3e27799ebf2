import { cleanText } from '../../text/text.ts';
import { zoneReadings } from '../zones/zone-readings.ts';
import { timeReadings, twelveHourTime } from './time-of-day.ts';
import { timeInEnglish } from './time-words.ts';

/** The parts of "Friday evening at 7 EST", each still to be read. */
export interface DayAndTime {
  readonly day: string;
  readonly partOfDay?: (typeof PARTS_OF_DAY)[number];
  /** With its zone, if it has one. */
  readonly time?: string;
}

/** Each word is tried as a time and as a zone, and no real day and time take more. */
const MOST_WORDS = 14;
const LONGEST_TIME = 7;
const LONGEST_ZONE = 3;

const BETWEEN_WORDS = / |(?<!\d),|,(?!\d)|(?<=\d)T(?=\d)/;
const PARTS_OF_DAY = ['morning', 'afternoon', 'evening', 'night'] as const;
const PART_OF_DAY = new RegExp(`\\b(?:(to|this )|in the |at )?(${PARTS_OF_DAY.join('|')})\\b`, 'i');
/** Bare digits belong to the date, unless they end on a quarter of an hour and are no year. */
const UNLIKE_A_DATE = /[:a-z]|^(?!20[34])\d\d?[.,]?(00|15|30|45)$/i;

export function splitDayAndTime(typed: string): DayAndTime {
  const text = inEnglishButForZone(cleanText(typed)).replaceAll('@', ' at ');
  const words = text.split(BETWEEN_WORDS).filter(Boolean);
  if (words.length > MOST_WORDS) return { day: text };

  const [before, clock, after] = splitAround(words, LONGEST_TIME, isTime);
  const [between, zone, last] = splitAround(after, LONGEST_ZONE, isZoneName);
  const [, isToday, part] = PART_OF_DAY.exec(words.join(' ')) ?? [];
  const day = [...before, ...between, ...last].join(' ').replace(PART_OF_DAY, '').trim();
  return {
    day: day || (isToday ? 'today' : ''),
    partOfDay: PARTS_OF_DAY.find((one) => one === part?.toLowerCase()),
    time: clock && [settled(clock, part), zone].join(' ').trim(),
  };
}

/** The last word of "Rio de Janeiro" is no month. */
function inEnglishButForZone(text: string): string {
  const words = text.split(' ');
  const length = [LONGEST_ZONE, 2].find(
    (count) => words.length > count && isZoneName(words.slice(-count).join(' ')),
  );
  if (length === undefined) return timeInEnglish(text);
  return [timeInEnglish(words.slice(0, -length).join(' ')), ...words.slice(-length)].join(' ');
}

/** Splits at the first run of words that is wanted, taking as many as it can. */
function splitAround(
  words: readonly string[],
  longest: number,
  isWanted: (run: string) => boolean,
): [before: readonly string[], run: string | undefined, after: readonly string[]] {
  for (let start = 0; start < words.length; start++) {
    for (let end = Math.min(words.length, start + longest); end > start; end--) {
      const run = words.slice(start, end).join(' ');
      if (isWanted(run)) return [words.slice(0, start), run, words.slice(end)];
    }
  }
  return [words, undefined, []];
}

function isTime(run: string): boolean {
  // "March 5 10pm" is not at ten past five.
  return UNLIKE_A_DATE.test(run) && !/\d \d/.test(run) && timeReadings(run).length > 0;
}

function isZoneName(run: string): boolean {
  return zoneReadings(run).length > 0;
}

/** In "tonight at 7", the part of the day says which seven. */
function settled(clock: string, partOfDay = ''): string {
  const [time, another] = timeReadings(`${clock} ${partOfDay}`);
  return time && !another ? twelveHourTime(time) : clock;
}
