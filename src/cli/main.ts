#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { describeError } from '../support/log.ts';
import { SetupProblem } from '../support/setup-problem.ts';
import { channelId } from './channel-id.ts';
import { stopSignal } from './signals.ts';
import { simulateCommand } from './simulate.ts';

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

const { version } = createRequire(import.meta.url)('nightjar/package.json');
const program = new Command('nightjar')
  .description('A Discord referee for hidden-role games.')
  .version(version);

// Each command loads its own code, so that the bot never carries the practice table. Loading takes
// a moment, so those that run until they are stopped listen for signals first.
program
  .command('setup')
  .description('ask for the token, save it, and add the bot to your server')
  .action(async () => {
    const stop = stopSignal();
    await (await import('./setup.ts')).setup(stop);
  });

program
  .command('start')
  .description('run the bot on Discord, after setup if there is no token yet')
  .action(async () => {
    const stop = stopSignal();
    await (await import('./start.ts')).start(stop);
  });

program
  .command('service')
  .description('print a service that keeps the bot running, and how to install it')
  .addArgument(
    new Argument('[manager]', 'that of this machine if left out').choices([
      'systemd',
      'launchd',
      'task-scheduler',
    ]),
  )
  .action(async (manager) => (await import('./service/print.ts')).printService(manager));

program
  .command('demo')
  .description('open the practice table: the real bot against a local stand-in for Discord')
  .option('--port <port>', 'the port of the page; 0 takes a free one', port, 0)
  .action(async (options) => {
    const stop = stopSignal();
    await (await import('./demo.ts')).demo(options.port, stop);
  });

program
  .command('doctor')
  .description('check the settings, the database and the Discord application, and name each cure')
  .option(
    '--channel <id>',
    'also post, edit and delete each kind of message there; a link will do',
    channelId,
  )
  .action(async (options) => {
    const { games } = await import('../games/index.ts');
    await (await import('./doctor.ts')).doctor(games, options.channel);
  });

program
  .command('health')
  .description('succeed only if the bot is running and connected to Discord')
  .action(async () => (await import('./health.ts')).health());

program
  .command('backup')
  .description('copy the database, even while the bot runs')
  .argument('[file]', 'a new file to keep; without it, the copy joins the rotating backups')
  .action(async (file) => (await import('./backup.ts')).backup(file));

program
  .command('restore')
  .description('replace the database with a backup, while the bot is stopped')
  .argument('<file>', 'the backup')
  .action(async (file) => (await import('./restore.ts')).restore(file));

// Its flags come from the games, which the other commands and the general help should not wait for.
const games = process.argv.includes('simulate') ? (await import('../games/index.ts')).games : [];
program.addCommand(
  simulateCommand(games, async (request) =>
    (await import('../simulation/run.ts')).runSimulation(games, request),
  ),
);

await program.parseAsync().catch(die);
