import { checkDatabase, checkEnvFile, checkToken } from '../runtime/checks.ts';
import { loadSettings, type Settings } from '../runtime/settings.ts';
import { SetupProblem } from '../support/setup-problem.ts';

async function report(subject: string, check: () => string | Promise<string>): Promise<void> {
  try {
    console.log(`ok    ${subject}: ${await check()}`);
  } catch (error) {
    if (!(error instanceof SetupProblem)) throw error;
    for (const line of error.message.split('\n')) console.log(`MEND  ${subject}: ${line}`);
    process.exitCode = 1;
  }
}

export async function doctor(): Promise<void> {
  let settings: Settings | undefined;
  await report('Settings', () => {
    settings = loadSettings();
    return checkEnvFile();
  });
  const sound = settings;
  if (!sound) return console.log('The database and the token are checked once that is mended.');
  await report('Database', () => checkDatabase(sound));
  await report('Token', () => checkToken(sound));
}
