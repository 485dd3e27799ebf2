import type { CityData } from 'city-timezones';
import { loadPackage } from '../../on-demand.ts';
import { searchKey } from './search-key.ts';
import { OTHER_CITY_NAMES, PROVINCE_CODES } from './usual-names.ts';
import { currentName, groupOf, zoneGroups } from './zone-catalogue.ts';
import { currentZoneNames, zoneNames } from './zone-rules.ts';

export interface Country {
  readonly countryCode: string;
  readonly countryName: string;
}

export interface City {
  /** The first is the one to show. */
  readonly names: readonly [string, ...string[]];
  readonly province?: string;
  readonly provinceCode?: string;
  readonly zone: string;
  readonly country: Country;
  /** 0 if it is not known. */
  readonly population: number;
}

/** A smaller city that shares a name with one in the catalogue is seldom the same place. */
const SMALLEST_CATALOGUED = 15_000;

/** Other former names, such as US/Eastern and Australia/North, do not end in a city. */
const NAMED_AFTER_A_PLACE =
  /^(Africa|America|Antarctica|Arctic|Asia|Atlantic|Europe|Indian|Pacific)\//;

/** America/New_York gives "New York". */
export function cityInName(zone: string): string {
  return zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}

/** The city list, and the places that it lacks but the zone catalogue names. Biggest first. */
export function loadCities(): City[] {
  const catalogued = cataloguedCities();
  const listed = listedCities(catalogued);
  const known = new Set(
    listed.flatMap(({ names, country }) => names.map((name) => idOf(name, country))),
  );
  return [...listed, ...[...catalogued].filter(([id]) => !known.has(id)).map(([, city]) => city)];
}

function idOf(name: string, country: Country): string {
  return `${searchKey(name)} ${country.countryCode}`;
}

function cataloguedCities(): Map<string, City> {
  const cities = new Map<string, City>();
  const add = (name: string, zone: string): void => {
    const group = groupOf(zone);
    if (name && group)
      cities.set(idOf(name, group), { names: [name], zone, country: group, population: 0 });
  };
  for (const { name, mainCities } of zoneGroups()) for (const city of mainCities) add(city, name);
  for (const zone of zoneNames()) {
    if (currentZoneNames().has(zone) || NAMED_AFTER_A_PLACE.test(zone))
      add(cityInName(zone), currentName(zone));
  }
  return cities;
}

function listedCities(catalogued: ReadonlyMap<string, City>): City[] {
  const { cityMapping }: { cityMapping: CityData[] } = loadPackage('city-timezones');
  const countries = new Map(zoneGroups().map((group) => [group.countryCode, group]));
  const seen = new Set<string>();
  const cities: City[] = [];
  for (const row of cityMapping.toSorted((a, b) => b.pop - a.pop)) {
    if (!groupOf(row.timezone)) continue;
    const country = countries.get(row.iso2) ?? {
      countryCode: row.country,
      countryName: row.country,
    };
    const id = idOf(row.city, country);
    // The catalogue is newer, and knows that Ciudad Juárez has left the zone that the list gives.
    const newer = seen.has(id) || row.pop < SMALLEST_CATALOGUED ? undefined : catalogued.get(id);
    const otherNames = seen.has(row.city) ? undefined : OTHER_CITY_NAMES.get(row.city);
    seen.add(id).add(row.city);
    cities.push({
      names: [row.city, row.city_ascii, ...(otherNames ?? [])],
      province: row.province,
      provinceCode: row.state_ansi ?? PROVINCE_CODES[row.province],
      zone: newer?.zone ?? currentName(row.timezone),
      country,
      population: row.pop,
    });
  }
  return cities;
}
