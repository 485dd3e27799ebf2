import { loadPackage, onDemand } from '../../on-demand.ts';
import { DAY, HOUR } from '../time.ts';
import { wallClockDate } from '../zones/zone-rules.ts';

export interface RelativeDay {
  readonly words: string;
  readonly daysAhead: number;
}

/** The others guess at "next Friday" and 3/12, and compiling them all holds the bot for 150 ms. */
const PARSERS = new Set(['ENCasualDateParser', 'ENTimeUnitWithinFormatParser']);

const reader = onDemand(() => {
  const { Chrono, casual }: typeof import('chrono-node/en') = loadPackage('chrono-node/en');
  const parsers = casual.parsers.filter((parser) => PARSERS.has(parser.constructor.name));
  return new Chrono({ parsers, refiners: [] });
});

/** The phrases in a text that count days from today, such as "tomorrow" and "in three days". */
export function relativeDays(text: string, today: number): RelativeDay[] {
  const noon = { instant: wallClockDate(today * DAY + 12 * HOUR), timezone: 0 };
  return reader()
    .parse(text, noon)
    .filter(({ start }) => start.isCertain('day') && !start.isCertain('hour'))
    .map((phrase) => ({
      words: phrase.text,
      daysAhead: Math.floor(phrase.date().getTime() / DAY) - today,
    }));
}
