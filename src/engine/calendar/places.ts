import { onDemand } from '../on-demand.ts';
import { type City, type Country, loadCities } from './cities.ts';
import { countryNames, type Region, regionsOf } from './regions.ts';
import { searchKey, searchWords } from './search-key.ts';
import { currentZoneNames } from './zone-rules.ts';

/** Anything that people type to mean a zone. A region has one for each of its zones. */
export interface Place {
  readonly kind: 'region' | 'city' | 'zone';
  /** Such as "Portland, Maine, United States". */
  readonly title: string;
  readonly zone: string;
  readonly population: number;
  readonly names: readonly PlaceName[];
  /** The search keys of what may follow the name: the state and the country. */
  readonly qualifiers: readonly string[];
}

export interface PlaceName {
  readonly key: string;
  /** The same, with a space before each word. */
  readonly words: string;
}

/** Biggest first. Loaded when somebody first types a place, which most runs of the bot never see. */
export const places = onDemand((): readonly Place[] => {
  const cities = loadCities();
  return [
    ...regionsOf(cities).flatMap(regionPlaces),
    ...cities.map(cityPlace),
    ...[...currentZoneNames()].sort().map(zonePlace),
  ].sort((a, b) => b.population - a.population);
});

const countryKeys = new Map<string, readonly string[]>();

function countryQualifiers(country: Country): readonly string[] {
  const keys =
    countryKeys.get(country.countryCode) ??
    [...countryNames(country), country.countryCode].map(searchKey);
  countryKeys.set(country.countryCode, keys);
  return keys;
}

export function placeName(words: readonly string[]): PlaceName {
  return { key: words.join(''), words: ` ${words.join(' ')}` };
}

function placeNames(names: readonly string[]): PlaceName[] {
  return [...new Set(names)].map((name) => placeName(searchWords(name)));
}

function regionPlaces({ title, names, within, zones }: Region): Place[] {
  return zones.map(([zone, population]) => ({
    kind: 'region',
    title: within ? `${title}, ${within.countryName}` : title,
    zone,
    population,
    names: placeNames(names),
    qualifiers: within ? countryQualifiers(within) : [],
  }));
}

function cityPlace({ names, province, provinceCode, zone, country, population }: City): Place {
  const parts = new Set([names[0], province, country.countryName.trim()]);
  const inCountry = [province, provinceCode].flatMap((name) => (name ? searchKey(name) : []));
  return {
    kind: 'city',
    title: [...parts].filter(Boolean).join(', '),
    zone,
    population,
    names: placeNames(names),
    qualifiers: inCountry.concat(countryQualifiers(country)),
  };
}

function zonePlace(zone: string): Place {
  return {
    kind: 'zone',
    title: zone,
    zone,
    population: 0,
    names: placeNames([zone]),
    qualifiers: [],
  };
}
