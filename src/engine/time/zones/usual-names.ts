/**
 * What people mean by the names that many zones share, the likeliest first. The catalogue would
 * also read EST as Panama and CET as Algiers, whose clocks differ for half of the year.
 */
export const USUAL_ZONES: readonly (readonly [names: string[], zones: string[]])[] = [
  [
    ['Eastern', 'EST', 'EDT', 'ET', 'East Coast'],
    ['America/New_York', 'America/Toronto'],
  ],
  [['Central', 'CDT', 'CT'], ['America/Chicago']],
  [['CST'], ['America/Chicago', 'America/Mexico_City', 'Asia/Shanghai']],
  [['Mountain', 'MDT', 'MT'], ['America/Denver']],
  [['MST'], ['America/Denver', 'America/Phoenix']],
  [['Pacific', 'PST', 'PDT', 'PT', 'West Coast'], ['America/Los_Angeles']],
  [['Atlantic', 'ADT'], ['America/Halifax']],
  [['AST'], ['America/Halifax', 'America/Puerto_Rico', 'Asia/Riyadh']],
  [['UTC', 'Coordinated Universal', 'Greenwich Mean'], ['UTC']],
  [['GMT'], ['UTC', 'Europe/London']],
  [['British', 'BST'], ['Europe/London']],
  [['Western European', 'WET', 'WEST'], ['Europe/Lisbon']],
  [
    ['Central European', 'CET', 'CEST'],
    ['Europe/Berlin', 'Europe/Paris', 'Europe/Madrid', 'Europe/Rome'],
  ],
  [
    ['Eastern European', 'EET', 'EEST'],
    ['Europe/Athens', 'Europe/Kyiv', 'Europe/Helsinki'],
  ],
  [['IST'], ['Asia/Kolkata', 'Asia/Jerusalem', 'Europe/Dublin']],
  [['Indian'], ['Asia/Kolkata']],
];

/** The city list has one spelling of each name. These are others that are in wide use. */
export const OTHER_CITY_NAMES: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    Athens: ['Athina'],
    Beijing: ['Peking'],
    Bengaluru: ['Bangalore'],
    Brussels: ['Bruxelles', 'Brussel'],
    Bucharest: ['București'],
    Chennai: ['Madras'],
    Cologne: ['Köln', 'Koeln'],
    Florence: ['Firenze'],
    Geneva: ['Genève', 'Genf'],
    Lisbon: ['Lisboa'],
    'Los Angeles': ['LA'],
    'Mexico City': ['Ciudad de México', 'CDMX'],
    Milan: ['Milano'],
    Moscow: ['Moskva'],
    Mumbai: ['Bombay'],
    Munich: ['München', 'Muenchen'],
    Naples: ['Napoli'],
    'New York': ['New York City', 'NYC'],
    Prague: ['Praha'],
    Rome: ['Roma'],
    'San Francisco': ['SF'],
    'Tel Aviv-Yafo': ['Tel Aviv'],
    Turin: ['Torino'],
    Vienna: ['Wien'],
    Warsaw: ['Warszawa'],
    'Washington, D.C.': ['Washington', 'DC'],
  }),
);

/** By country code. */
export const OTHER_COUNTRY_NAMES: Readonly<Record<string, readonly string[]>> = {
  AE: ['UAE'],
  BR: ['Brasil'],
  CZ: ['Czech Republic'],
  DE: ['Deutschland'],
  ES: ['España'],
  GB: ['UK', 'Britain', 'Great Britain', 'England', 'Scotland', 'Wales', 'Northern Ireland'],
  IT: ['Italia'],
  KR: ['Korea'],
  NL: ['Holland'],
  TR: ['Turkey', 'Türkiye'],
  US: ['USA', 'US', 'America', 'United States of America'],
};

/** The city list has such codes for the United States only. */
export const PROVINCE_CODES: Readonly<Record<string, string>> = {
  Alberta: 'AB',
  'British Columbia': 'BC',
  Manitoba: 'MB',
  'New Brunswick': 'NB',
  'New South Wales': 'NSW',
  'Newfoundland and Labrador': 'NL',
  'Northern Territory': 'NT',
  'Nova Scotia': 'NS',
  Ontario: 'ON',
  Queensland: 'QLD',
  Québec: 'QC',
  Saskatchewan: 'SK',
  'South Australia': 'SA',
  Tasmania: 'TAS',
  Victoria: 'VIC',
  'Western Australia': 'WA',
};

/** Offered before anything is typed: a spread around the world, from west to east. */
export const FAMILIAR_ZONES: readonly string[] = [
  'America/Los_Angeles',
  'America/Denver',
  'America/Chicago',
  'America/Mexico_City',
  'America/New_York',
  'America/Sao_Paulo',
  'UTC',
  'Europe/London',
  'Europe/Berlin',
  'Africa/Lagos',
  'Europe/Kyiv',
  'Africa/Johannesburg',
  'Europe/Istanbul',
  'Asia/Dubai',
  'Asia/Kolkata',
  'Asia/Jakarta',
  'Asia/Singapore',
  'Asia/Tokyo',
  'Australia/Sydney',
  'Pacific/Auckland',
];
