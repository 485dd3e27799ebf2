import type { Seat } from '../../../engine/seats.ts';
import { BLOCKERS, EVERYONE, type Role } from '../state.ts';

export interface Deal {
  readonly blockers: readonly Seat[];
  /** How well it explains the game so far. Only the ratios between deals mean anything. */
  readonly weight: number;
}

/** The deals that are still possible. */
export type Deals = readonly Deal[];

/** Every way to pick `size` of the seats, each in seat order. */
export function groupsOf(size: number, seats: readonly Seat[] = EVERYONE): Seat[][] {
  if (size === 0) return [[]];
  return seats.flatMap((first, index) =>
    groupsOf(size - 1, seats.slice(index + 1)).map((rest) => [first, ...rest]),
  );
}

export const ALL_DEALS: Deals = groupsOf(BLOCKERS).map((blockers) => ({ blockers, weight: 1 }));

export function roleIn({ blockers }: Deal, seat: Seat): Role {
  return blockers.includes(seat) ? 'blocker' : 'helper';
}

/** What is left for a player who knows that role to be their own. */
export function assuming(deals: Deals, seat: Seat, role: Role): Deals {
  return deals.filter((deal) => roleIn(deal, seat) === role);
}

export function blockersOn(team: readonly Seat[], { blockers }: Deal): number {
  return blockers.filter((seat) => team.includes(seat)).length;
}

/** The chance that a team holds no Blocker. It is 0 only if no possible deal allows that. */
export function cleanChance(deals: Deals, team: readonly Seat[]): number {
  let [clean, total] = [0, 0];
  for (const deal of deals) {
    total += deal.weight;
    if (blockersOn(team, deal) === 0) clean += deal.weight;
  }
  return clean === 0 ? 0 : clean / total;
}

/** Bayes' rule: `likelihood` is the chance of what has just been seen, if that were the deal. */
export function reweigh(deals: Deals, likelihood: (deal: Deal) => number): Deals {
  return deals
    .map((deal) => ({ ...deal, weight: deal.weight * likelihood(deal) }))
    .filter(({ weight }) => weight > 0);
}
