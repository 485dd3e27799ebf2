import { describeError } from '../../support/log.ts';
import { SetupProblem } from '../../support/setup-problem.ts';
import { backUp } from './backups.ts';

// The daily backup, as a program that `upkeep.ts` runs. It prints the new file, or what went wrong.
// A thread would not do: it cannot be stopped in the middle of a call into SQLite.

const [databasePath = ''] = process.argv.slice(2);
try {
  console.log(backUp(databasePath, 'daily'));
} catch (error) {
  console.log(error instanceof SetupProblem ? error.message : JSON.stringify(describeError(error)));
  process.exitCode = 1;
}
