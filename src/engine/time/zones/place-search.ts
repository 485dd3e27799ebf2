import { type Place, type PlaceName, placeName, places } from './places.ts';
import { searchWords } from './search-key.ts';

/** From the best kind of match to the worst. */
const MATCHES = ['exact', 'prefix', 'wordStart', 'inside'] as const;
type Match = (typeof MATCHES)[number];

/** These may follow any name, as in "Eastern Standard Time" and "London time". */
const FILLERS = ['time', 'zone', 'standard', 'daylight', 'summer', 'saving', 'savings'];

interface Query extends PlaceName {
  /** Where in `key` each word ends. */
  readonly wordEnds: ReadonlySet<number>;
}

/** The places that match the text, by the kind of match, and in each kind the biggest first. */
export function searchPlaces(text: string): Record<Match, Place[]> {
  const found: Record<Match, Place[]> = { exact: [], prefix: [], wordStart: [], inside: [] };
  const words = searchWords(text);
  if (words.length === 0) return found;
  const query: Query = {
    ...placeName(words),
    wordEnds: new Set(words.map((_, index) => words.slice(0, index + 1).join('').length)),
  };
  for (const place of places()) {
    let best: Match | null = null;
    for (const name of place.names) best = better(best, matchName(query, name, place));
    if (best) found[best].push(place);
  }
  return found;
}

function better(one: Match | null, other: Match | null): Match | null {
  if (one === null || other === null) return one ?? other;
  return MATCHES.indexOf(one) < MATCHES.indexOf(other) ? one : other;
}

function matchName(query: Query, name: PlaceName, place: Place): Match | null {
  if (query.wordEnds.has(name.key.length) && query.key.startsWith(name.key)) {
    return matchQualifiers(query, name.key.length, [...place.qualifiers, ...FILLERS]);
  }
  if (!name.key.includes(query.key)) return null;
  if (name.key.startsWith(query.key)) return 'prefix';
  return name.words.includes(query.words) ? 'wordStart' : 'inside';
}

/** Whether what follows a name, from `start` on, is made of qualifiers. Each may come once. */
function matchQualifiers(query: Query, start: number, qualifiers: readonly string[]): Match | null {
  const rest = query.key.slice(start);
  if (rest === '') return 'exact';
  let best: Match | null = null;
  for (const qualifier of qualifiers) {
    const end = start + qualifier.length;
    if (rest.startsWith(qualifier) && query.wordEnds.has(end)) {
      const others = qualifiers.filter((other) => other !== qualifier);
      best = better(best, matchQualifiers(query, end, others));
    } else if (qualifier.startsWith(rest)) {
      best = better(best, 'prefix');
    }
  }
  return best;
}
