import { say } from '../../words/say.ts';
import { offsetZone, parseEtcZone, parseOffset } from './offsets.ts';
import { searchPlaces } from './place-search.ts';
import type { Place } from './places.ts';
import { zoneNamed } from './zone-catalogue.ts';
import { keepSameTime } from './zone-rules.ts';

export interface ZoneReading {
  readonly title: string;
  readonly zone: string;
}

/** A city this many times the size of its namesake is the one meant, as Hyderabad in India is. */
const CITY_MAJORITY = 3;
/** Likewise for the zones of a region: New Zealand does not mean the Chatham Islands. */
const REGION_MAJORITY = 50;
/** A smaller city is no rival to a country or a state of the same name. */
const LARGE_CITY = 100_000;

/** What the text can mean. No two readings keep the same time, so more than one is a real doubt. */
export function zoneReadings(text: string): ZoneReading[] {
  const literal = literalReadings(text);
  if (literal.length > 0) return literal;

  const likely = likelyPlaces(searchPlaces(text).exact);
  if (likely.length === 0) return plainReading(zoneNamed(text));
  return likely.filter(
    (place) => place === likely.find(({ zone }) => keepSameTime(zone, place.zone)),
  );
}

/** Offsets and the names of zones, which need no list of cities. */
export function literalReadings(text: string): ZoneReading[] {
  // Discord sends a suggestion's label instead of its value when a command is recalled and edited.
  const name = /\((UTC[^()]*|[^()]+\/[^()]+)\)\s*$/.exec(text)?.[1] ?? text;
  const offset = parseOffset(name);
  if (offset !== null) return plainReading(offsetZone(offset));

  const reversed = parseEtcZone(name);
  if (reversed === 0) return plainReading('UTC');
  if (reversed !== null) {
    const asWritten = parseOffset(offsetZone(-reversed)) === null ? [] : [-reversed];
    return [
      ...asWritten.map((written) => ({
        title: say('zone-as-written'),
        zone: offsetZone(written),
      })),
      { title: say('zone-as-computers-mean'), zone: offsetZone(reversed) },
    ];
  }
  return name.includes('/') ? plainReading(zoneNamed(name)) : [];
}

function plainReading(zone: string | null): ZoneReading[] {
  return zone === null ? [] : [{ title: zone, zone }];
}

function likelyPlaces(namesakes: readonly Place[]): Place[] {
  const comparable = (kind: Place['kind'], majority: number): Place[] => {
    const ofKind = namesakes.filter((place) => place.kind === kind);
    const biggest = ofKind[0]?.population ?? 0;
    return ofKind.filter(({ population }) => population * majority >= biggest);
  };
  const regions = comparable('region', REGION_MAJORITY);
  const cities = comparable('city', CITY_MAJORITY);
  if (regions.length === 0) return cities;
  return [...regions, ...cities.filter(({ population }) => population >= LARGE_CITY)];
}
