import { readOptions } from './options/read.ts';
import type { TypedOptions } from './options/typed.ts';
import { showProgress } from './progress.ts';
import { report } from './report.ts';
import { simulate } from './simulate.ts';

export function runSimulation(gameName: string | undefined, options: TypedOptions): void {
  const { plan, remarks } = readOptions(gameName, options);
  const tally = simulate(plan, showProgress(plan.games, process.stderr));
  console.log(report(plan, tally, remarks));
}
