import { groupBy } from '../../lists.ts';
import type { City, Country } from './cities.ts';
import { searchKey } from './search-key.ts';
import { OTHER_COUNTRY_NAMES, USUAL_ZONES } from './usual-names.ts';
import { groupOf, type ZoneGroup, zoneGroups } from './zone-catalogue.ts';

/** A country, a state or the name of a time, which may all cover several zones. */
export interface Region {
  readonly title: string;
  readonly names: readonly string[];
  /** The country of a state. */
  readonly within?: Country;
  /** Zones with the number of people in their cities, the likeliest first. */
  readonly zones: readonly (readonly [zone: string, population: number])[];
}

/** Where people give their state instead of their city. */
const COUNTRIES_OF_STATES = new Set(['US', 'CA', 'AU']);

export function countryNames({ countryName, countryCode }: Country): string[] {
  return [countryName, ...(OTHER_COUNTRY_NAMES[countryCode] ?? [])];
}

export function regionsOf(cities: readonly City[]): Region[] {
  const population = new Map(headcount(cities).map(([zone, people]) => [groupName(zone), people]));
  const region = (title: string, names: string[], groups: ZoneGroup[]): Region => {
    const zones = groups.map(({ name }) => [name, population.get(name) ?? 0] as const);
    return { title, names, zones: zones.sort((a, b) => b[1] - a[1]) };
  };

  const countries = [...groupBy(zoneGroups(), ({ countryName }) => countryName)].map(
    ([name, groups]) => region(name.trim(), countryNames(groups[0]), groups),
  );
  const usual = USUAL_ZONES.flatMap(([names, zones]) => {
    // Every usual meaning counts alike, however many people live by it.
    const size = population.get(groupName(zones[0] ?? '')) ?? 0;
    return names.map(
      (name): Region => ({ title: name, names: [name], zones: zones.map((zone) => [zone, size]) }),
    );
  });
  const taken = new Set([...countries, ...usual].flatMap(({ names }) => names.map(searchKey)));
  const timed = zoneGroups().flatMap((group) => timeNames(group).map((name) => ({ name, group })));
  const times = [...groupBy(timed, ({ name }) => name)]
    .filter(([name]) => !taken.has(searchKey(name)))
    .map(([name, members]) =>
      region(
        name,
        [name],
        members.map(({ group }) => group),
      ),
    );
  return [...countries, ...statesOf(cities), ...usual, ...times];
}

/** "AEST", "AEDT" and "Australian Eastern". Where the catalogue gives "GMT+3", it is an offset. */
function timeNames({ abbreviation, dstAbbreviation, alternativeName }: ZoneGroup): string[] {
  return [abbreviation, dstAbbreviation ?? '', alternativeName.replace(/ Time$/, '')].filter(
    (name) => name !== '' && !name.startsWith('GMT'),
  );
}

function statesOf(cities: readonly City[]): Region[] {
  const inStates = cities.filter(
    ({ province, country }) => province && COUNTRIES_OF_STATES.has(country.countryCode),
  );
  return [...groupBy(inStates, ({ province = '' }) => province)].map(([name, members]) => ({
    title: name,
    names: [name],
    within: members[0].country,
    zones: headcount(members),
  }));
}

function groupName(zone: string): string {
  return groupOf(zone)?.name ?? zone;
}

/** Zones that keep the same time count as one, under the zone of their biggest city. */
function headcount(cities: readonly City[]): [zone: string, population: number][] {
  return [...groupBy(cities, ({ zone }) => groupName(zone)).values()]
    .map((members): [string, number] => [
      members[0].zone,
      members.reduce((sum, city) => sum + city.population, 0),
    ])
    .sort((a, b) => b[1] - a[1]);
}
