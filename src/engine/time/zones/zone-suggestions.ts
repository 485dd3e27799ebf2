import { LONGEST_CHOICE, MOST_CHOICES, type Suggestion } from '../../contract/fields.ts';
import { cityInName } from './cities.ts';
import { searchPlaces } from './place-search.ts';
import { FAMILIAR_ZONES } from './usual-names.ts';
import { literalReadings, type ZoneReading } from './zone-readings.ts';

/** The zones that fit what has been typed so far, the likeliest first. */
export function suggestZones(text: string): Suggestion[] {
  const suggestions: Suggestion[] = [];
  for (const { title, zone } of candidates(text)) {
    const name = label(title, zone);
    // A zone's bare name adds nothing below a place in that zone.
    const repeats = (earlier: Suggestion): boolean =>
      earlier.name === name || earlier.value === name;
    if (!suggestions.some(repeats)) suggestions.push({ name, value: zone });
    if (suggestions.length === MOST_CHOICES) break;
  }
  return suggestions;
}

function candidates(text: string): ZoneReading[] {
  if (text.trim() === '') return FAMILIAR_ZONES.map((zone) => ({ title: cityInName(zone), zone }));
  const { exact, prefix, wordStart, inside } = searchPlaces(text);
  return literalReadings(text).concat(
    exact.filter(({ kind }) => kind === 'region'),
    exact.filter(({ kind }) => kind !== 'region'),
    prefix,
    wordStart,
    inside,
  );
}

function label(title: string, zone: string): string {
  if (title === zone) return zone;
  const ending = ` (${zone})`;
  return title.slice(0, LONGEST_CHOICE - ending.length) + ending;
}
