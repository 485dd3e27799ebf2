import type { AnyGame } from '../engine/contract/game.ts';
import { showProgress } from './progress.ts';
import { readPlan, type SimulationRequest } from './read-plan.ts';
import { report } from './report.ts';
import { simulate } from './simulate.ts';

export function runSimulation(games: readonly AnyGame[], request: SimulationRequest): void {
  const plan = readPlan(games, request);
  const tally = simulate(plan, showProgress(plan.games, process.stderr));
  console.log(report(plan, tally));
}
