import type { ParsedResult } from 'chrono-node';
import { loadPackage } from '../on-demand.ts';
import { DAY, HOUR } from '../time.ts';
import { wallClockDate } from './zone-rules.ts';

export interface RelativeDay {
  readonly words: string;
  readonly daysAhead: number;
}

/** The library settles for one reading of a weekday or of 3/12, so those are not left to it. */
const COUNTED_FROM_TODAY = /^(casualReference\/|result\/relativeDate$)/;

/** The phrases in a text that count from today, such as "tomorrow" and "in three days". */
export function relativeDays(text: string, today: number): RelativeDay[] {
  const english: typeof import('chrono-node/en') = loadPackage('chrono-node/en');
  const reference = { instant: wallClockDate(today * DAY + 12 * HOUR), timezone: 0 };
  return english
    .parse(text, reference)
    .filter(isRelativeDay)
    .map((result) => ({
      words: result.text,
      daysAhead: Math.floor(result.date().getTime() / DAY) - today,
    }));
}

function isRelativeDay({ start, end }: ParsedResult): boolean {
  const isOneDay = !end && start.isCertain('day') && !start.isCertain('hour');
  return isOneDay && [...start.tags()].some((tag) => COUNTED_FROM_TODAY.test(tag));
}
