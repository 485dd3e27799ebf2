import type { Outcome } from '../engine/contract/outcome.ts';
import type { Plan } from './plan.ts';
import { SimulatedGame } from './simulated-game.ts';

/** Wins and draws are of contests: one for a game, or one for each round of a match. */
export interface Tally {
  /** By id, every side that took part in a contest, even one that never won. */
  readonly wins: Map<string, number>;
  draws: number;
  /** With the undecided games. A contest can have several winners, so their wins do not add up to this. */
  contests: number;
  /** Games, not contests. */
  undecided: number;
  /** The turns that each decided game took. */
  readonly lengths: number[];
}

export function simulate(plan: Plan, onProgress?: (played: number) => void): Tally {
  const tally: Tally = { wins: new Map(), draws: 0, contests: 0, undecided: 0, lengths: [] };
  for (let number = 1; number <= plan.games; number++) {
    count(tally, new SimulatedGame(plan, `${plan.seed}/${number}`).playOut());
    onProgress?.(number);
  }
  return tally;
}

function count(tally: Tally, outcome: Outcome | null): void {
  if (outcome === null || outcome.contests.length === 0) {
    tally.undecided++;
    tally.contests++;
    return;
  }
  tally.lengths.push(outcome.turns);
  for (const { winner, alsoWon = [], sides } of outcome.contests) {
    tally.contests++;
    for (const side of sides) {
      if (side !== null && !tally.wins.has(side)) tally.wins.set(side, 0);
    }
    if (winner === null) tally.draws++;
    for (const side of winner === null ? alsoWon : [winner, ...alsoWon])
      tally.wins.set(side, (tally.wins.get(side) ?? 0) + 1);
  }
}
