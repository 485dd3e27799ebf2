export interface City {
  readonly city: string;
  readonly zone: string;
  /** Such as "New York (America/New_York)". */
  readonly label: string;
  /** The search keys of the city, the zone and the label. */
  readonly keys: readonly string[];
}

/** `Intl` lists these zones under names that the time zone database has since replaced. */
const RENAMED = new Map([
  ['Africa/Asmera', 'Africa/Asmara'],
  ['America/Buenos_Aires', 'America/Argentina/Buenos_Aires'],
  ['America/Coral_Harbour', 'America/Atikokan'],
  ['America/Godthab', 'America/Nuuk'],
  ['Asia/Calcutta', 'Asia/Kolkata'],
  ['Asia/Katmandu', 'Asia/Kathmandu'],
  ['Asia/Rangoon', 'Asia/Yangon'],
  ['Asia/Saigon', 'Asia/Ho_Chi_Minh'],
  ['Atlantic/Faeroe', 'Atlantic/Faroe'],
  ['Europe/Kiev', 'Europe/Kyiv'],
  ['Pacific/Enderbury', 'Pacific/Kanton'],
  ['Pacific/Ponape', 'Pacific/Pohnpei'],
  ['Pacific/Truk', 'Pacific/Chuuk'],
]);

/** Large cities that have no zone named after them, and no large namesake elsewhere. */
const OTHER_CITIES: Record<string, readonly string[]> = {
  'Africa/Johannesburg': ['Cape Town'],
  'America/Chicago': ['Austin', 'Dallas', 'Houston', 'Minneapolis'],
  'America/Edmonton': ['Calgary'],
  'America/Los_Angeles': ['Las Vegas', 'San Diego', 'San Francisco', 'Seattle'],
  'America/New_York': [
    'Atlanta',
    'Boston',
    'Miami',
    'New York City',
    'Philadelphia',
    'Washington DC',
  ],
  'America/Sao_Paulo': ['Brasília', 'Rio de Janeiro'],
  'America/Toronto': ['Montréal', 'Ottawa'],
  'Asia/Dubai': ['Abu Dhabi'],
  'Asia/Ho_Chi_Minh': ['Hanoi', 'Ho Chi Minh City'],
  'Asia/Jerusalem': ['Tel Aviv'],
  'Asia/Karachi': ['Islamabad', 'Lahore'],
  'Asia/Kolkata': ['Bangalore', 'Bengaluru', 'Chennai', 'Delhi', 'Mumbai', 'New Delhi'],
  'Asia/Shanghai': ['Beijing', 'Guangzhou', 'Shenzhen'],
  'Asia/Tokyo': ['Osaka'],
  'Australia/Sydney': ['Canberra'],
  'Europe/Berlin': ['Cologne', 'Frankfurt', 'Hamburg', 'Munich'],
  'Europe/Istanbul': ['Ankara'],
  'Europe/London': ['Cardiff', 'Edinburgh', 'Glasgow'],
  'Europe/Madrid': ['Barcelona'],
  'Europe/Rome': ['Milan'],
  'Europe/Zurich': ['Geneva'],
  'Pacific/Auckland': ['Wellington'],
};

/** Offered before anything is typed: a spread around the world, from west to east. */
const FAMILIAR = [
  'Los Angeles',
  'Denver',
  'Chicago',
  'Mexico City',
  'New York',
  'Sao Paulo',
  'UTC',
  'London',
  'Berlin',
  'Lagos',
  'Kyiv',
  'Johannesburg',
  'Istanbul',
  'Dubai',
  'Kolkata',
  'Jakarta',
  'Singapore',
  'Tokyo',
  'Sydney',
  'Auckland',
];

export function currentName(zone: string): string {
  return RENAMED.get(zone) ?? zone;
}

/** Drops case, accents, spaces and punctuation, so that "são paulo" finds Sao_Paulo. */
export function searchKey(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function cityIn(zone: string, city: string): City {
  const label = city === zone ? zone : `${city} (${zone})`;
  return { city, zone, label, keys: [city, zone, label].map(searchKey) };
}

function namesake(zone: string): string {
  return zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');
}

const ZONES = new Set(['UTC', ...Intl.supportedValuesOf('timeZone').map(currentName)]);

export const CITIES: readonly City[] = [
  ...[...ZONES].map((zone) => cityIn(zone, namesake(zone))),
  ...[...RENAMED]
    .filter(([former, zone]) => namesake(former) !== namesake(zone))
    .map(([former, zone]) => cityIn(zone, namesake(former))),
  ...Object.entries(OTHER_CITIES).flatMap(([zone, cities]) =>
    cities.map((city) => cityIn(zone, city)),
  ),
].sort((a, b) => a.city.localeCompare(b.city, 'en'));

export const FAMILIAR_CITIES: readonly City[] = FAMILIAR.flatMap((name) =>
  CITIES.filter(({ city }) => city === name),
);
