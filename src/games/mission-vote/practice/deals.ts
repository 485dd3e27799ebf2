import { allSeats, type Seat } from '../../../engine/seats.ts';
import type { LineUp, Side } from '../state.ts';

/** Some seats, with one bit for each. At ten seats a move compares about a million teams with deals. */
export type Group = number;

export interface Deal {
  readonly blockers: Group;
  /** How well it explains the game so far. Only the ratios between deals mean anything. */
  readonly weight: number;
}

/** The deals that are still possible. */
export type Deals = readonly Deal[];

export function groupOf(seats: readonly Seat[]): Group {
  return seats.reduce((group, seat) => group | (1 << seat), 0);
}

export function isIn(group: Group, seat: Seat): boolean {
  return (group & (1 << seat)) !== 0;
}

export function seatsIn(group: Group): Seat[] {
  return allSeats(32 - Math.clz32(group)).filter((seat) => isIn(group, seat));
}

/** Every way to pick `size` of the seats from `first` on. */
export function groupsOf(size: number, seats: number, first: Seat = 0): Group[] {
  if (size === 0) return [0];
  const groups: Group[] = [];
  for (let seat = first; seat <= seats - size; seat++) {
    for (const rest of groupsOf(size - 1, seats, seat + 1)) groups.push(rest | (1 << seat));
  }
  return groups;
}

export function allDeals({ blockers, seats }: LineUp): Deals {
  return groupsOf(blockers, seats).map((group) => ({ blockers: group, weight: 1 }));
}

export function sideIn({ blockers }: Deal, seat: Seat): Side {
  return isIn(blockers, seat) ? 'blocker' : 'helper';
}

/** What is left for a player who knows that side to be their own. */
export function assuming(deals: Deals, seat: Seat, side: Side): Deals {
  return deals.filter((deal) => sideIn(deal, seat) === side);
}

export function isClean(team: Group, blockers: Group): boolean {
  return (team & blockers) === 0;
}

/** The chance that a team holds no Blocker. It is 0 only if no possible deal allows that. */
export function cleanChance(deals: Deals, team: Group): number {
  let clean = 0;
  let total = 0;
  for (const { blockers, weight } of deals) {
    total += weight;
    if (isClean(team, blockers)) clean += weight;
  }
  return clean === 0 ? 0 : clean / total;
}

/** Bayes' rule: `likelihood` is the chance of what has just been seen, if that were the deal. */
export function reweigh(deals: Deals, likelihood: (deal: Deal) => number): Deals {
  return deals
    .map((deal) => ({ blockers: deal.blockers, weight: deal.weight * likelihood(deal) }))
    .filter(({ weight }) => weight > 0);
}
