import { commandsFor } from '../../commands/index.ts';
import type { AnyGame } from '../engine/contract/game.ts';
import {
  type Application,
  checkCommands,
  checkInstallLink,
  checkToken,
  checkWhoCanAdd,
  fetchApplication,
} from '../runtime/application-checks.ts';
import { checkChannel } from '../runtime/channel-check/check-channel.ts';
import { checkDatabase, checkEnvFile, checkQuarantine } from '../runtime/checks.ts';
import { type Finding, mend, ok } from '../runtime/finding.ts';
import { loadSettings, type Settings } from '../runtime/settings.ts';
import { SetupProblem } from '../support/setup-problem.ts';
import { stopSignal } from './signals.ts';

type Found = Finding | Finding[];

function report(subject: string, { verdict, text }: Finding): void {
  for (const line of text.split('\n')) console.log(`${verdict.padEnd(6)}${subject}: ${line}`);
  if (verdict === 'MEND') process.exitCode = 1;
}

async function run(subject: string, check: () => Found | Promise<Found>): Promise<void> {
  try {
    for (const finding of [await check()].flat()) report(subject, finding);
  } catch (error) {
    if (!(error instanceof SetupProblem)) throw error;
    report(subject, mend(error.message));
  }
}

export async function doctor(games: readonly AnyGame[], channelId?: string): Promise<void> {
  const found: { settings?: Settings; application?: Application } = {};
  await run('Settings', () => {
    found.settings = loadSettings();
    return ok(checkEnvFile());
  });
  const { settings } = found;
  if (!settings) return console.log('The rest is checked once that is mended.');

  await run('Database', () => ok(checkDatabase(settings)));
  await run('DMs', () => checkQuarantine(settings, Date.now()));
  await run('Token', async () => {
    found.application = await fetchApplication(settings);
    return checkToken(found.application);
  });
  const { application } = found;
  if (!application) return console.log('The rest is checked once that is mended.');

  report('Public bot', checkWhoCanAdd(application));
  report('Install link', checkInstallLink(application));
  await run('Commands', () => checkCommands(settings, application, () => commandsFor(games)));
  if (channelId === undefined) return;

  const stop = stopSignal();
  stop.addEventListener('abort', () =>
    console.log('Stopping once the message under way is deleted. Asking again may leave it there.'),
  );
  await run('Channel', () =>
    checkChannel({ settings, application, games, channelId, stop, report }),
  );
}
