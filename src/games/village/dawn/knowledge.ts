import { RIGHT, WRONG } from '../facts.ts';
import { sideOf } from '../roles/roles.ts';
import type { Night } from './night.ts';

export function read(night: Night): void {
  for (const { actor, target } of night.aims('read')) {
    const side = sideOf(night.was(target));
    night.record('read', { actor, target, detail: side });
    night.discoveries.push({ finder: actor, seat: target, side, event: 'told-reading' });
  }
}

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

export function scoreGuesses(night: Night): void {
  for (const { actor, target } of night.aims('guess')) {
    const detail = night.role(target) === 'werewolf' ? RIGHT : WRONG;
    night.record('guess', { actor, target, detail });
    // Without the verdict, which would make every ghost a Psychic.
    night.tell(actor, 'told-guess', { target });
  }
}
