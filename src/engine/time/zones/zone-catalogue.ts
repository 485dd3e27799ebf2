import type { RawTimeZone } from '@vvo/tzdb';
import { loadPackage, onDemand } from '../../on-demand.ts';
import { searchKey } from './search-key.ts';
import { currentZoneNames, zoneNames } from './zone-rules.ts';

/** The zones of one country that keep the same time, with their abbreviations and main cities. */
export type ZoneGroup = RawTimeZone;

export const zoneGroups = onDemand((): readonly ZoneGroup[] => {
  const groups: ZoneGroup[] = loadPackage('@vvo/tzdb/raw-time-zones.json');
  // The catalogue may be newer than the rules.
  return groups.filter(({ name }) => zoneNames().has(name));
});

const groupsByZone = onDemand(
  () => new Map(zoneGroups().flatMap((group) => group.group.map((zone) => [zone, group] as const))),
);

const zonesByKey = onDemand(
  () => new Map([...zoneNames()].filter(groupOf).map((zone) => [searchKey(zone), zone])),
);

export function groupOf(zone: string): ZoneGroup | undefined {
  return groupsByZone().get(zone);
}

/** Asia/Kolkata for Asia/Calcutta. */
export function currentName(zone: string): string {
  return currentZoneNames().has(zone) ? zone : (groupOf(zone)?.name ?? zone);
}

/** The zone that has or had this name, however it is capitalised and punctuated. */
export function zoneNamed(text: string): string | null {
  const zone = zonesByKey().get(searchKey(text));
  return zone === undefined ? null : currentName(zone);
}
