import { DiscordAPIError, OAuth2Scopes, REST, Routes } from 'discord.js';
import { z } from 'zod';
import { inviteLink } from '../discord/interactions/permissions.ts';
import type { Command } from '../discord/slash/command.ts';
import type { Differences } from '../discord/slash/command-differences.ts';
import {
  entryPointAdvice,
  OVERWRITTEN_ADVICE,
  readRegistration,
} from '../discord/slash/registration.ts';
import { SECOND } from '../engine/time/time.ts';
import { describeError } from '../support/log.ts';
import { SetupProblem } from '../support/setup-problem.ts';
import { type Finding, mend, note, ok } from './finding.ts';
import { requireToken, type Settings } from './settings.ts';
import { storedValue } from './stored-values.ts';
import { TOKEN_REJECTED } from './token.ts';

// What `nightjar doctor` and `setup` ask Discord. It changes nothing there, and costs none of the day's logins.

/** Enough for a channel's limit to refill. */
const LONGEST_RATE_LIMIT = 15 * SECOND;

const installSchema = z.object({ scopes: z.array(z.string()) }).nullish();

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot: z.object({ id: z.string() }).optional(),
  bot_public: z.boolean().optional(),
  interactions_endpoint_url: z.string().nullish(),
  custom_install_url: z.string().nullish(),
  install_params: installSchema,
  integration_types_config: z
    .object({ 0: z.object({ oauth2_install_params: installSchema }).nullish() })
    .nullish(),
});

const serversSchema = z.array(z.object({ name: z.string() }));

export type Application = z.infer<typeof applicationSchema>;

export function createRest(settings: Settings, { retries }: { retries: number }): REST {
  const { apiUrl } = settings;
  return new REST({
    ...(apiUrl !== undefined && { api: apiUrl }),
    retries,
    timeout: 10 * SECOND,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_RATE_LIMIT,
  }).setToken(requireToken(settings));
}

export class TokenRejected extends SetupProblem {}

export function couldNotAsk(subject: string, error: unknown): SetupProblem {
  if (error instanceof DiscordAPIError && error.status === 401) {
    return new TokenRejected(TOKEN_REJECTED);
  }
  const { name, code, status } = describeError(error);
  return new SetupProblem(
    `Could not ask Discord about ${subject} (${status ?? code ?? name}). Check the network, and ` +
      'DISCORD_API_URL if it is set.',
  );
}

export async function fetchApplication(settings: Settings): Promise<Application> {
  const rest = createRest(settings, { retries: 0 });
  try {
    return applicationSchema.parse(await rest.get(Routes.currentApplication()));
  } catch (error) {
    throw couldNotAsk('the token', error);
  }
}

export async function fetchServerNames(settings: Settings): Promise<string[]> {
  const rest = createRest(settings, { retries: 0 });
  try {
    return serversSchema.parse(await rest.get(Routes.userGuilds())).map(({ name }) => name);
  } catch (error) {
    throw couldNotAsk('the bot’s servers', error);
  }
}

export function checkToken({ id, name, interactions_endpoint_url }: Application): Finding {
  if (!interactions_endpoint_url) {
    return ok(`It belongs to ${name}. Invite the bot with ${inviteLink(id)}`);
  }
  return mend(
    'Discord sends this application’s commands to a web address, so the bot would get none. In ' +
      'the Developer Portal, clear Interactions Endpoint URL under General Information.',
  );
}

export function checkWhoCanAdd({ bot_public }: Application): Finding {
  if (bot_public === false) return ok('Strangers cannot add the bot to their servers.');
  return note(
    'Anybody can add the bot to their own server, and their games would run on this machine. To ' +
      'stop that, in the Developer Portal set Install Link to None under Installation, then turn ' +
      'off Public Bot under Bot.',
  );
}

export function checkInstallLink(application: Application): Finding {
  const { custom_install_url, integration_types_config, install_params } = application;
  if (custom_install_url) {
    return note('The portal has a custom one. Make sure that it asks for the `bot` scope.');
  }
  const settings = integration_types_config?.[0]?.oauth2_install_params ?? install_params;
  if (!settings) return ok('The portal has none, so use the invite link.');
  if (settings.scopes.includes(OAuth2Scopes.Bot)) return ok('The portal’s has the `bot` scope.');
  return note(
    'The portal’s lacks the `bot` scope, so it and the Add App button add the commands without ' +
      'the bot. Use the invite link instead. In the Developer Portal, under Installation, set ' +
      'Install Link to None or add `bot` to the scopes of Guild Install.',
  );
}

function inWords({ missing, changed, foreign }: Differences): string {
  return Object.entries({ missing, changed, 'not ours': foreign })
    .filter(([, names]) => names.length > 0)
    .map(([how, names]) => `${how}: ${names.join(' ')}`)
    .join('; ');
}

/** It leaves registering to the bot, which may still be running an earlier release. */
export async function checkCommands(
  settings: Settings,
  { id }: Application,
  commands: () => readonly Command[],
): Promise<Finding[]> {
  const rest = createRest(settings, { retries: 0 });
  const { count, digest, differences, entryPoint } = await readRegistration(
    rest,
    id,
    commands,
  ).catch((error) => Promise.reject(couldNotAsk('the commands', error)));
  const comparison = (): Finding => {
    if (!differences) return ok(`Discord has all ${count}, as this release defines them.`);
    const found = `Discord’s differ from this release’s (${inWords(differences)}).`;
    if (storedValue(settings.databasePath, 'commands') === digest) {
      return mend(`${found} ${OVERWRITTEN_ADVICE} Then restart Nightjar, which puts them back.`);
    }
    if (differences.missing.length === count && differences.foreign.length === 0) {
      return ok('Discord has none yet. The next start registers them.');
    }
    return note(
      `${found} The next start replaces them all. If they are another program’s, give Nightjar ` +
        'an application of its own first.',
    );
  };
  return [comparison(), ...(entryPoint ? [note(entryPointAdvice(entryPoint))] : [])];
}
