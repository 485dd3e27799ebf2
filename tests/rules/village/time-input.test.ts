import fc from 'fast-check';
import { IANAZone } from 'luxon';
import { describe, expect, test } from 'vitest';
import { parseTime, parseZone, suggestZones } from '../../../src/games/village/time-input.ts';

const SEEDED = { seed: 1800, numRuns: 1000 };
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'0123456789:. hapm/'), maxLength: 8 }),
);

describe('a time', () => {
  test.each([
    ...['6pm', '6 PM', '6\u202fp.m.', ' 18.00 ', '18:00', '1800', '18h', '18', '１８：００'].map(
      (text) => [text, 18, 0],
    ),
    ...['6:30 p.m.', '630pm', '6.30pm', '18h30'].map((text) => [text, 18, 30]),
    ...['noon', '12pm', '12 noon', 'Midday'].map((text) => [text, 12, 0]),
    ...['midnight', '12am', '0:00'].map((text) => [text, 0, 0]),
    ['06:05', 6, 5],
  ])('%j is %i:%i', (text, hour, minute) => {
    expect(parseTime(text)).toEqual({ hour, minute });
  });

  test.each(['6', '12', '', '24:00', '18:60', '13pm', '0am', '6:5', '-6pm', '6pm CET', 'soon'])(
    '%j is not understood',
    (text) => expect(parseTime(text)).toBeNull(),
  );

  test('reads back in both clocks', () => {
    const property = fc.property(fc.nat(23), fc.nat(59), (hour, minute) => {
      const minutes = String(minute).padStart(2, '0');
      expect(parseTime(`${hour}:${minutes}`)).toEqual({ hour, minute });
      expect(parseTime(`${hour % 12 || 12}.${minutes} ${hour < 12 ? 'AM' : 'pm'}`)).toEqual({
        hour,
        minute,
      });
    });
    fc.assert(property, SEEDED);
  });

  test('from any text is on the clock or null', () => {
    const property = fc.property(anyText, (text) => {
      const time = parseTime(text);
      return (
        time === null || (time.hour >= 0 && time.hour < 24 && time.minute >= 0 && time.minute < 60)
      );
    });
    fc.assert(property, SEEDED);
  });
});

describe('a zone', () => {
  test.each([
    ['europe/BERLIN', 'Europe/Berlin'],
    [' new york ', 'America/New_York'],
    ['America/New York', 'America/New_York'],
    ['us/eastern', 'America/New_York'],
    ['São Paulo', 'America/Sao_Paulo'],
    ['Kolkata', 'Asia/Kolkata'],
    ['Calcutta', 'Asia/Kolkata'],
    ['Asia/Calcutta', 'Asia/Kolkata'],
    ['Mumbai', 'Asia/Kolkata'],
    ['Kyiv', 'Europe/Kyiv'],
    ['kiev', 'Europe/Kyiv'],
    ['utc', 'UTC'],
  ])('%j is %s', (text, zone) => {
    expect(parseZone(text)).toBe(zone);
  });

  test.each([
    'CST',
    'IST',
    'BST',
    'EST',
    '+02:00',
    'UTC+2',
    'Europe',
    'new',
    '',
    '/',
    'constructor',
    'Mars/Olympus',
  ])('%j is not guessed', (text) => expect(parseZone(text)).toBeNull());

  test('is understood for every name that the platform knows', () => {
    const unknown = Intl.supportedValuesOf('timeZone').filter((zone) => parseZone(zone) === null);
    expect(unknown).toEqual([]);
  });

  test('is suggested by city, those that start so first', () => {
    expect(suggestZones('lon')[0]).toEqual({
      name: 'London (Europe/London)',
      value: 'Europe/London',
    });
    expect(suggestZones('são p').map(({ value }) => value)).toContain('America/Sao_Paulo');
    expect(suggestZones('')).toHaveLength(20);
    expect(suggestZones('zzzz')).toEqual([]);
  });

  test('from any text is valid or null, and every suggestion reads back', () => {
    const property = fc.property(fc.oneof(anyText, fc.stringMatching(/^[a-z]{1,3}$/)), (text) => {
      const zone = parseZone(text);
      expect(zone === null || IANAZone.isValidZone(zone)).toBe(true);
      const suggestions = suggestZones(text);
      expect(suggestions.length).toBeLessThanOrEqual(25);
      for (const { name, value } of suggestions) {
        expect([parseZone(name), parseZone(value), IANAZone.create(value).isValid]).toEqual([
          value,
          value,
          true,
        ]);
      }
    });
    fc.assert(property, SEEDED);
  });
});
