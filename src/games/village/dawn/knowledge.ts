import type { Night } from './night.ts';

/** Each is told once and in seat order, so that a Werewolf cannot tell who attacked whom. */
export function deliverDiscoveries(night: Night): void {
  const told = new Set<string>();
  const inSeatOrder = night.discoveries.toSorted((a, b) => a.finder - b.finder || a.seat - b.seat);
  for (const { finder, seat, side, event } of inSeatOrder) {
    const pair = `${finder} of ${seat}`;
    if (night.falls(finder) || told.has(pair)) continue;
    told.add(pair);
    night.tell(finder, event, { target: seat, detail: side });
    const player = night.player(finder);
    player.known = [...player.known.filter((entry) => entry.seat !== seat), { seat, side }];
  }
}
