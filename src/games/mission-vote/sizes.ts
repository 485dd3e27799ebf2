import { at } from '../../engine/seats.ts';

export const SEATS = { min: 5, max: 10 };

export interface Size {
  readonly blockers: number;
  /** By mission. */
  readonly teamSizes: readonly number[];
}

/** From the smallest table up. The first row is the published game. The others are ours: see `docs/balance.md`. */
const SIZES: readonly Size[] = [
  { blockers: 2, teamSizes: [2, 3, 2] },
  { blockers: 2, teamSizes: [2, 3, 4, 4, 4] },
  { blockers: 2, teamSizes: [3, 4, 4, 4, 5] },
  { blockers: 3, teamSizes: [2, 3, 3, 3, 4] },
  { blockers: 3, teamSizes: [3, 3, 4, 4, 4] },
  { blockers: 3, teamSizes: [3, 4, 4, 4, 5] },
];

export function sizeFor(seats: number): Size {
  return at(SIZES, seats - SEATS.min);
}

export function missionsToWin({ teamSizes }: Pick<Size, 'teamSizes'>): number {
  return Math.ceil(teamSizes.length / 2);
}
