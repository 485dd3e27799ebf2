#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import { describeError } from '../log.ts';
import { SetupProblem } from '../setup-problem.ts';

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  }
  return Number(text);
}

/** Node's own report of a crash prints the whole error, which can hold a card or a token. */
function die(error: unknown): never {
  if (error instanceof SetupProblem) console.error(error.message);
  else
    console.error('Nightjar stopped on an error:', JSON.stringify(describeError(error), null, 2));
  process.exit(1);
}

process.on('uncaughtException', die);

const program = new Command('nightjar').description('A Discord referee for hidden-role games.');

// Each command loads its own code, so that the bot never carries the practice table.
program
  .command('start')
  .description('run the bot on Discord')
  .action(async () => (await import('./start.ts')).start());

program
  .command('demo')
  .description('open the practice table: the real bot against a local stand-in for Discord')
  .option('--port <port>', 'the port of the page; 0 takes a free one', port, 0)
  .action(async (options) => (await import('./demo.ts')).demo(options.port));

await program.parseAsync().catch(die);
