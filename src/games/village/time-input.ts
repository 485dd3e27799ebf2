import { IANAZone } from 'luxon';
import { CITIES, currentName, FAMILIAR_CITIES, searchKey } from './zones.ts';

export interface TimeOfDay {
  readonly hour: number;
  readonly minute: number;
}

export interface ZoneSuggestion {
  readonly name: string;
  readonly value: string;
}

const MOST_SUGGESTIONS = 25;

const TWELVE_HOUR = /^(?<hour>\d{1,2})(?: ?[:.]? ?(?<minute>\d{2}))? ?(?<half>[ap])\.?(?: ?m\.?)?$/;
const TWENTY_FOUR_HOUR = [
  /^(?<hour>\d{1,2}) ?[:.h] ?(?<minute>\d{2})(?: ?h)?$/,
  /^(?<hour>\d{2})(?<minute>\d{2})(?: ?h)?$/,
  /^(?<hour>\d{1,2}) ?h$/,
  // A number alone is clear only where it cannot be read as morning or evening.
  /^(?<hour>1[3-9]|2[0-3])$/,
];

/** A time of day as people type it, or `null` if it is not one or could be two. */
export function parseTime(text: string): TimeOfDay | null {
  const typed = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  if (/^(12 ?)?(noon|midday)$/.test(typed)) return { hour: 12, minute: 0 };
  if (/^(12 ?)?midnight$/.test(typed)) return { hour: 0, minute: 0 };

  const parts = [TWELVE_HOUR, ...TWENTY_FOUR_HOUR]
    .map((pattern) => pattern.exec(typed)?.groups)
    .find((groups) => groups !== undefined);
  if (!parts) return null;
  const hour = Number(parts.hour);
  const minute = Number(parts.minute ?? 0);
  if (minute > 59) return null;
  if (parts.half === undefined) return hour <= 23 ? { hour, minute } : null;
  if (hour < 1 || hour > 12) return null;
  return { hour: (hour % 12) + (parts.half === 'p' ? 12 : 0), minute };
}

/** The IANA zone for a zone name, a city or a suggestion's label; `null` instead of a guess. */
export function parseZone(text: string): string | null {
  const key = searchKey(text);
  const city = CITIES.find(({ keys }) => keys.includes(key));
  if (city) return city.zone;

  // `Intl` also takes abbreviations such as CST and picks one meaning, so an area is required.
  const name = text.trim().replaceAll(' ', '_');
  if (!name.includes('/') || !IANAZone.isValidZone(name)) return null;
  return currentName(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone);
}

/** Cities that match what has been typed so far, those that start with it first. */
export function suggestZones(text: string): ZoneSuggestion[] {
  const key = searchKey(text);
  const matches =
    text.trim() === ''
      ? FAMILIAR_CITIES
      : CITIES.filter(({ keys }) => key !== '' && keys.some((known) => known.includes(key)));
  const startsSo = matches.filter(({ city }) => searchKey(city).startsWith(key));
  return [...new Set([...startsSo, ...matches])]
    .slice(0, MOST_SUGGESTIONS)
    .map(({ label, zone }) => ({ name: label, value: zone }));
}
