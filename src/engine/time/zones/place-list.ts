import { type City, type Country, loadCities } from './cities.ts';
import { type Place, type PlaceName, placeName } from './places.ts';
import { countryNames, type Region, regionsOf } from './regions.ts';
import { searchKey, searchWords } from './search-key.ts';
import { currentZoneNames } from './zone-rules.ts';

/** For the build. */
export function listPlaces(): Place[] {
  const cities = loadCities();
  return [
    ...regionsOf(cities).flatMap(regionPlaces),
    ...cities.map(cityPlace),
    ...[...currentZoneNames()].sort().map(zonePlace),
  ].sort((a, b) => b.population - a.population);
}

const countryKeys = new Map<string, readonly string[]>();

function countryQualifiers(country: Country): readonly string[] {
  const keys =
    countryKeys.get(country.countryCode) ??
    [...countryNames(country), country.countryCode].map(searchKey);
  countryKeys.set(country.countryCode, keys);
  return keys;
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
