import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DiscordAPIError, REST, Routes } from 'discord.js';
import { z } from 'zod';
import { inviteLink } from '../discord/permissions.ts';
import { SECOND } from '../engine/time.ts';
import { listBackups } from '../store/files/backups.ts';
import { isSound, usableAgeOf } from '../store/files/inspection.ts';
import { isLocked } from '../store/files/lock.ts';
import { isOpenToOthers } from '../store/files/private-files.ts';
import { damaged, explainFileErrors } from '../store/files/problems.ts';
import { describeError } from '../support/log.ts';
import { SetupProblem } from '../support/setup-problem.ts';
import { requireToken, type Settings, TOKEN_REJECTED } from './settings.ts';

// The checks of `nightjar doctor`. Each returns what it found, or throws how to mend it.

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  interactions_endpoint_url: z.string().nullish(),
});

export function checkEnvFile(): string {
  const path = resolve('.env');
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

/** One request to the API, which costs none of the day's logins. */
async function fetchApplication(settings: Settings): Promise<z.infer<typeof applicationSchema>> {
  const { apiUrl } = settings;
  const rest = new REST({
    ...(apiUrl !== undefined && { api: apiUrl }),
    retries: 0,
    timeout: 10 * SECOND,
    rejectOnRateLimit: () => true,
  }).setToken(requireToken(settings));
  try {
    return applicationSchema.parse(await rest.get(Routes.currentApplication()));
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) {
      throw new SetupProblem(TOKEN_REJECTED);
    }
    const { name, code, status } = describeError(error);
    throw new SetupProblem(
      `Could not ask Discord about the token (${status ?? code ?? name}). Check the network, and ` +
        'DISCORD_API_URL if it is set.',
    );
  }
}

export async function checkToken(settings: Settings): Promise<string> {
  const application = await fetchApplication(settings);
  if (application.interactions_endpoint_url) {
    throw new SetupProblem(
      'Discord sends this application’s commands to a web address, so the bot would get none. In ' +
        'the Developer Portal, clear Interactions Endpoint URL under General Information.',
    );
  }
  return `It belongs to ${application.name}. Invite the bot with ${inviteLink(application.id)}`;
}
