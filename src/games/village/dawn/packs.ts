import type { Seat } from '../../../engine/seats.ts';
import { packmates } from '../cast/pack.ts';
import type { Night } from './night.ts';

/** Joins the packs of Werewolves who met. One who falls at this dawn introduces nobody. */
export function mergePacks(night: Night): void {
  const { before } = night;
  if (before.settings.pack === 'alone') return;
  const survives = (seat: Seat): boolean => !night.falls(seat);
  const merged = new Map<Seat, ReadonlySet<Seat>>();
  const packOf = (seat: Seat): Iterable<Seat> =>
    merged.get(seat) ?? [seat, ...packmates(before, seat).filter(survives)];

  for (const { actor, target } of night.aims('attack')) {
    if (night.traits(target).side !== 'werewolf' || !survives(actor) || !survives(target)) continue;
    const pack = new Set([...packOf(actor), ...packOf(target)]);
    for (const member of pack) merged.set(member, pack);
  }

  for (const [finder, pack] of merged) {
    const familiar = [finder, ...packmates(before, finder)];
    for (const seat of pack) {
      if (familiar.includes(seat)) continue;
      night.discoveries.push({ finder, seat, side: 'werewolf', event: 'told-packmate' });
    }
  }
}
