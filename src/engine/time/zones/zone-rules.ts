import type { MomentZone } from 'moment-timezone';
import { loadPackage, onDemand } from '../../on-demand.ts';
import { DAY, MINUTE } from '../time.ts';
import { offsetZone, parseOffset } from './offsets.ts';

const WEEK = 7 * DAY;

/** Both count minutes behind UTC: `utcOffset` at an instant, `parse` at a wall-clock time. */
type Rules = Pick<MomentZone, 'utcOffset' | 'parse'>;

// Node's own rules are as old as the operator's Node, so they are never consulted.
const database = onDemand(
  () => (loadPackage('moment-timezone') as typeof import('moment-timezone')).tz,
);

/** Every name in the time zone database, former ones included. */
export const zoneNames = onDemand((): ReadonlySet<string> => new Set(database().names()));

/** The names that the database gives some country today. */
export const currentZoneNames = onDemand((): ReadonlySet<string> => {
  const countries = database().countries();
  return new Set(countries.flatMap((country) => database().zonesForCountry(country)));
});

function findRules(zone: string): Rules | null {
  const offset = parseOffset(zone);
  if (offset !== null && offsetZone(offset) === zone) {
    return { utcOffset: () => -offset, parse: () => -offset };
  }
  return zoneNames().has(zone) ? database().zone(zone) : null;
}

function rulesOf(zone: string): Rules {
  const rules = findRules(zone);
  if (!rules) throw new Error(`Unknown time zone: ${zone}`);
  return rules;
}

export function isZone(zone: string): boolean {
  return findRules(zone) !== null;
}

/** What the zone's clocks show at an instant, as milliseconds since they showed 1970-01-01. */
export function wallClockAt(zone: string, instant: number): number {
  return instant - rulesOf(zone).utcOffset(instant) * MINUTE;
}

/** The first use of `Intl.DateTimeFormat` would hold the bot for 70 ms. */
export function formatWallClock(wallClock: number, pattern: string): string {
  return database()(wallClock, 'UTC').format(pattern);
}

/** For a library that takes a `Date`, to be read in UTC. */
export function wallClockDate(wallClock: number): Date {
  return database()(wallClock, 'UTC').toDate();
}

/** A time that the clocks skip comes late by the size of the jump; a repeated one is the first. */
export function instantOf(zone: string, wallClock: number): number {
  return wallClock + rulesOf(zone).parse(wallClock) * MINUTE;
}

/** Whether two zones agree from now on, judged by the year after the rules were published. */
export function keepSameTime(one: string, other: string): boolean {
  const start = Date.UTC(Number.parseInt(database().dataVersion, 10) + 1, 0);
  const [first, second] = [rulesOf(one), rulesOf(other)];
  const weeks = Array.from({ length: 53 }, (_, week) => start + week * WEEK);
  return weeks.every((instant) => first.utcOffset(instant) === second.utcOffset(instant));
}
