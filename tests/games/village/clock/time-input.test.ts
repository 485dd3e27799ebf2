import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { zoneReadings } from '../../../../src/engine/time/zones/zone-readings.ts';
import { isZone } from '../../../../src/engine/time/zones/zone-rules.ts';
import { suggestZones } from '../../../../src/engine/time/zones/zone-suggestions.ts';
import {
  readDawnTime,
  readTime,
  readZone,
} from '../../../../src/games/village/clock/time-input.ts';

const SEEDED = { seed: 1800, numRuns: 1000 };
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'0123456789:. hapm/+-'), maxLength: 8 }),
);
const each = (texts, ...expected) => texts.map((text) => [text, ...expected]);

describe('a time', () => {
  test.each([
    ...each(
      ['6pm', '6 PM', '6\u202fp.m.', ' 18.00 ', '18:00', '1800', '18h', '18', '１８：００'],
      18,
      0,
    ),
    ...each(['6 in the evening', "6 o'clock at night", '06:00 pm', '18:00 pm', '18 Uhr'], 18, 0),
    ...each(['6:30 p.m.', '630pm', '6.30pm', '18h30'], 18, 30),
    ...each(['noon', '12pm', '12 noon', '12:00 noon', 'Midday'], 12, 0),
    ...each(['12am', '0:00'], 0, 0),
    ...each(['midnight', '24:00', '2400', '12 midnight', '12 at night'], 24, 0),
    ['12:30 at night', 0, 30],
    ...each(['07:30', '0730', '07h30', '7:30am', '7.30 in the morning'], 7, 30),
    ['2 at night', 2, 0],
  ])('%j is %i:%i', (text, hour, minute) => {
    expect(readTime(text)).toEqual({ value: { hour, minute } });
  });

  test.each([
    ...each(['7:30', '7.30', '730', '7h30'], '`7:30am` or `7:30pm`'),
    ...each(['8', "8 o'clock"], '`8am` or `8pm`'),
    ...each(['12', '12:00'], '`12am` (midnight) or `12pm` (noon)'),
    ['12:30', '`12:30am` (after midnight) or `12:30pm` (after noon)'],
    ['10:15', '`10:15am` or `10:15pm`'],
  ])('%j could be %s', (text, readings) => expect(readTime(text).refusal).toContain(readings));

  test.each(['', '24:30', '25', '18:60', '13am', '6:5', '-6pm', '3 noon', '6pm tomorrow', 'soon'])(
    '%j is not understood',
    (text) => expect(readDawnTime(text, null).refusal).toContain('as a time of day'),
  );

  test.each([
    ['6 PM London time', null, 'Europe/London'],
    ['6pm, UTC+2', null, 'UTC+2'],
    ['18:00 CET', 'Paris', 'Europe/Paris'],
  ])('%j with the zone %j is in %s', (time, typedZone, zone) => {
    expect(readDawnTime(time, typedZone)).toEqual({ value: { hour: 18, minute: 0, zone } });
  });

  test('reads back in both clocks', () => {
    const property = fc.property(fc.nat(23), fc.nat(59), (hour, minute) => {
      const [hours, minutes] = [hour, minute].map((part) => String(part).padStart(2, '0'));
      const time = { value: { hour, minute } };
      if (hour < 10 || hour > 12) expect(readTime(`${hours}:${minutes}`)).toEqual(time);
      expect(readTime(`${hour % 12 || 12}.${minutes} ${hour < 12 ? 'AM' : 'pm'}`)).toEqual(time);
    });
    fc.assert(property, SEEDED);
  });

  test('from any text is on the clock or refused', () => {
    const property = fc.property(anyText, (text) => {
      const { value: time } = readTime(text);
      return !time || (time.hour >= 0 && time.minute < 60 && time.hour * 60 + time.minute <= 1440);
    });
    fc.assert(property, SEEDED);
  });
});

describe('a zone', () => {
  test.each([
    ...each(['europe/BERLIN', 'CET', 'Germany', 'München', 'Köln'], 'Europe/Berlin'),
    ...each([' new york ', 'America/New York', 'us/eastern', 'EST'], 'America/New_York'),
    ...each(
      ['Eastern', 'Eastern Standard Time', 'Portland, Maine', 'portland me usa'],
      'America/New_York',
    ),
    ...each(['PST', 'Portland', 'California'], 'America/Los_Angeles'),
    ...each(['BST', 'UK', 'Birmingham, England'], 'Europe/London'),
    ...each(['India', 'Calcutta', 'Asia/Calcutta', 'Bombay'], 'Asia/Kolkata'),
    ...each(['Kyiv', 'kiev', 'Europe/Kiev'], 'Europe/Kyiv'),
    ...each(['utc', 'GMT+0', 'Etc/UTC', 'Etc/GMT-0'], 'UTC'),
    ...each(['+02:00', 'GMT +2', '+0200'], 'UTC+2'),
    ...each(['UTC−3:30', 'utc-3.5'], 'UTC-3:30'),
    ['São Paulo', 'America/Sao_Paulo'],
    ['London, ON', 'America/Toronto'],
    ['Hyderabad, Pakistan', 'Asia/Karachi'],
    ['Ciudad Juarez', 'America/Ciudad_Juarez'],
    ['New Zealand', 'Pacific/Auckland'],
    ['JST', 'Asia/Tokyo'],
    ['Eire', 'Europe/Dublin'],
  ])('%j is %s', (text, zone) => expect(readZone(text)).toEqual({ value: zone }));

  test.each([
    ['San Jose', 'America/Los_Angeles', 'America/Costa_Rica'],
    ['Springfield', 'America/New_York', 'America/Chicago'],
    ['Georgia', 'America/New_York', 'Asia/Tbilisi'],
    ['Australia', 'Australia/Sydney', 'Australia/Perth'],
    ['CST', 'America/Chicago', 'Asia/Shanghai'],
    ['AEST', 'Australia/Sydney', 'Australia/Brisbane'],
  ])('%j could be %s or %s', (text, ...zones) => {
    for (const zone of zones) expect(readZone(text).refusal).toContain(zone);
  });

  test.each(['Europe', 'new', '', '/', 'constructor', 'Mars/Olympus', 'UTC+25', 'London, Peru'])(
    '%j is not guessed',
    (text) => expect(readZone(text).refusal).toContain('cannot tell which'),
  );

  test('is valid and understood under every name that the platform lists', () => {
    const unknown = Intl.supportedValuesOf('timeZone').filter(
      (zone) => !isZone(zone) || 'refusal' in readZone(zone),
    );
    expect(unknown).toEqual([]);
  });
});

describe('suggestions', () => {
  const names = (text) => suggestZones(text).map(({ name }) => name);

  test.each([
    ['lon', ['Europe/London']],
    ['são p', ['America/Sao_Paulo']],
    ['portland, m', ['America/New_York']],
    ['utc+2', ['UTC+2']],
    ['IST', ['Asia/Kolkata', 'Asia/Jerusalem', 'Europe/Dublin', 'Europe/Istanbul']],
    ['USA', ['America/New_York', 'America/Chicago', 'America/Los_Angeles']],
  ])('for %j begin with %j', (text, zones) => {
    expect(
      suggestZones(text)
        .slice(0, zones.length)
        .map(({ value }) => value),
    ).toEqual(zones);
  });

  test('go from exact to prefix to word start to inside a word, whatever the size', () => {
    const order = ['Salem, Oregon', 'Winston-Salem', 'Jerusalem'];
    const found = (text, starts) =>
      names(text).flatMap((name) => starts.filter((start) => name.startsWith(start)));
    expect(found('salem', order)).toEqual(order);
    const yorks = ['York, United Kingdom', 'Yorkton', 'New York'];
    expect(found('york', yorks)).toEqual(yorks);
  });

  test('tell namesakes apart, the biggest first', () => {
    expect(names('Portland').slice(0, 2)).toEqual([
      'Portland, Oregon, United States (America/Los_Angeles)',
      'Portland, Maine, United States (America/New_York)',
    ]);
  });

  test('are familiar zones before anything is typed, and none for nonsense', () => {
    expect(names('')).toContain('Tokyo (Asia/Tokyo)');
    expect(names('zzzz')).toEqual([]);
  });

  test("keep to Discord's limits, and read back by label and by value", () => {
    const property = fc.property(fc.oneof(anyText, fc.stringMatching(/^[a-z]{1,3}$/)), (text) => {
      expect(zoneReadings(text).filter(({ zone }) => !isZone(zone))).toEqual([]);
      const suggestions = suggestZones(text);
      expect(suggestions.length).toBeLessThanOrEqual(25);
      for (const { name, value } of suggestions) {
        expect(name.length).toBeLessThanOrEqual(100);
        expect([readZone(name), readZone(value), isZone(value)]).toEqual([
          { value },
          { value },
          true,
        ]);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 300, examples: [['grytviken'], ['rio gallegos']] });
  });
});
