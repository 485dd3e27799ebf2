import type { Seat } from '../seats.ts';
import type { Counts, Fact } from './facts.ts';

export interface Secrets {
  readonly roles: readonly SeatRole[];
  /** The secrets of the moment, such as this turn's picks. */
  readonly facts: readonly Fact[];
}

export interface SeatRole {
  readonly seat: Seat;
  readonly role: string;
  readonly marks: readonly string[];
  /** The role that `role` replaced. */
  readonly was?: string;
}

export interface Headline {
  readonly id: string;
  readonly counts?: Counts;
}

/** The headline of a game that ended undecided. */
export const NO_WINNER: Headline = { id: 'no-winner' };
/** The same, for one that was reset and never brought back. */
export const RESET: Headline = { id: 'reset' };

export interface Outcome {
  readonly headline: Headline;
  /** One for a game, one for each round of a match, none if nothing was decided. */
  readonly contests: readonly Contest[];
  /** How many of `wording.turnName` the game took. */
  readonly turns: number;
}

export interface Contest {
  /** The winning side, or `null` for a draw. */
  readonly winner: string | null;
  /** Sides that reached a goal of their own, whoever won. */
  readonly alsoWon?: readonly string[];
  /** Each seat's side, or `null` where the contest does not count for that seat. */
  readonly sides: readonly (string | null)[];
}

export function hasWon({ winner, alsoWon = [], sides }: Contest, seat: Seat): boolean {
  const side = sides[seat] ?? null;
  return side !== null && (side === winner || alsoWon.includes(side));
}
