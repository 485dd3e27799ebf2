import type { AnyGame } from '../engine/contract/game.ts';

/** What to simulate. The same plan always gives the same games. */
export interface Plan {
  readonly game: AnyGame;
  readonly settings: unknown;
  readonly seats: number;
  readonly games: number;
  /** From 0 to 1: the chance that a seat acts, drawn anew for each seat at each step. */
  readonly attendance: number;
  /** A game that needs more turns than this is undecided. */
  readonly maxTurns: number;
  readonly seed: string;
  /**
   * The practice players draw from one stream, which is a third faster. Without it each has a stream a
   * step, as at a real table, so that a seed plays the very game that the bot would.
   */
  readonly sharesDraws?: boolean;
}
