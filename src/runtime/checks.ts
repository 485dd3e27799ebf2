import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { isRecentRefusal, QUARANTINE_ADVICE } from '../referee/table/dms.ts';
import { listBackups } from '../store/files/backups.ts';
import { isSound, usableAgeOf } from '../store/files/inspection.ts';
import { isLocked } from '../store/files/lock.ts';
import { isOpenToOthers } from '../store/files/private-files.ts';
import { damaged, explainFileErrors } from '../store/files/problems.ts';
import { SetupProblem } from '../support/setup-problem.ts';
import { envFilePath } from './env-file.ts';
import { type Finding, mend, note, ok } from './finding.ts';
import type { Settings } from './settings.ts';
import { storedValue } from './stored-values.ts';

// What `nightjar doctor` checks on this machine. Each returns what it found, or throws how to mend it.

export function checkEnvFile(): string {
  const path = envFilePath();
  if (existsSync(path)) return `Read from the environment and ${path}.`;
  if (!existsSync(`${path}.txt`)) return `Read from the environment. There is no ${path}.`;
  throw new SetupProblem(`${path}.txt is not read. Rename it to .env, without the .txt.`);
}

/** Whether the file could be written, or made along with its folders. */
function requireWritable(path: string): void {
  let folder = dirname(path);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) {
    throw new SetupProblem(`${folder} is a file and not a folder. Choose another DATABASE_PATH.`);
  }
  accessSync(folder, constants.W_OK);
  if (existsSync(path)) accessSync(path, constants.W_OK);
}

export function checkDatabase({ databasePath: path }: Settings): string {
  explainFileErrors(path, () => requireWritable(path));
  const age = usableAgeOf(path);
  if (age === 'empty') return `${path} will be set up at the first start.`;
  if (!explainFileErrors(path, () => isSound(path))) throw damaged(path);
  if (isOpenToOthers(path)) {
    throw new SetupProblem(`Other users can read the roles in ${path}. Run \`chmod 600\` on it.`);
  }
  const [latest] = explainFileErrors(path, () => listBackups(path));
  return [
    `${path} is sound.`,
    ...(age === 'older' ? ['The next start backs it up and migrates it.'] : []),
    ...(isLocked(path) ? ['The bot is running on it.'] : []),
    latest ? `The latest backup is ${latest.path}.` : 'It has no backup yet.',
  ].join(' ');
}

/** Discord tells of a quarantine only by refusing a DM, so this goes by what the bot has met. */
export function checkQuarantine({ databasePath }: Settings, now: number): Finding {
  const refusedAt = storedValue(databasePath, 'quarantined-at');
  if (refusedAt === undefined) return ok('No quarantine is on record.');
  const when = `${new Date(Number(refusedAt)).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  return isRecentRefusal(refusedAt, now)
    ? mend(`${QUARANTINE_ADVICE} The last was refused at ${when}.`)
    : note(
        `Discord had the bot in quarantine (20026) at ${when}, and has refused no DM since. If ` +
          'none has been tried, the next one shows whether it is lifted.',
      );
}
