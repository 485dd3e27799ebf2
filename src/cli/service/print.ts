import { userInfo } from 'node:os';
import { join } from 'node:path';
import { lines, listed, paragraphs } from '../../engine/text/text.ts';
import { loadSettings, namesSetIn } from '../../runtime/settings.ts';
import { howToRun } from '../../support/how-to-run.ts';
import { PACKAGE_ROOT } from '../../support/package-root.ts';
import { SetupProblem } from '../../support/setup-problem.ts';
import { launchd } from './launchd.ts';
import { systemd } from './systemd.ts';
import { taskScheduler } from './task-scheduler.ts';

const MANAGERS = { systemd, launchd, 'task-scheduler': taskScheduler };
type Manager = keyof typeof MANAGERS;

const BY_PLATFORM: Partial<Record<NodeJS.Platform, Manager>> = {
  darwin: 'launchd',
  win32: 'task-scheduler',
};

/** Only the definition goes to standard output, so that it can be sent straight into a file. */
export function printService(manager: Manager = BY_PLATFORM[process.platform] ?? 'systemd'): void {
  const installation = {
    node: process.execPath,
    program: join(PACKAGE_ROOT, 'dist', 'src', 'cli', 'main.js'),
    folder: process.cwd(),
    user: userInfo().username,
  };
  if (Object.values(installation).some((text) => /\p{Cc}/u.test(text))) {
    throw new SetupProblem(
      'The name of a folder here holds a line break or a tab, which a service cannot take. Rename it.',
    );
  }
  const { definition, shell, install, later } = MANAGERS[manager](installation);
  const advice = paragraphs(
    'The service above starts Nightjar with this machine, and again whenever it exits.',
    firstStep(),
    `To install it, stop the bot if it is running, and paste these lines into ${shell}:`,
    lines(...install.map((command) => `  ${command}`)),
    lines(...Object.entries(later).map(([purpose, command]) => `${purpose}: ${command}`)),
    'If you move this folder or install another Node.js, install the service again and restart it.',
  );
  console.log(definition);
  console.error(`\n${advice}`);
}

/** The definition holds no settings, since other users can read it. */
function firstStep(): string | null {
  if (loadSettings().token === undefined)
    return `There is no token in this folder yet, so first run: ${howToRun('setup')}`;
  const names = namesSetIn(process.env);
  if (names.length === 0) return null;
  return `A service cannot see this terminal's variables, so first put ${listed(names)} into .env.`;
}
