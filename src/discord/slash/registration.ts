import { createHash } from 'node:crypto';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  type REST,
  RouteBases,
  Routes,
} from 'discord.js';
import type { Command } from './command.ts';
import { type Differences, differencesOf } from './command-differences.ts';
import { localizedDefinitions } from './localization.ts';

export const OVERWRITTEN_ADVICE =
  'Another program that uses this Discord application has overwritten its commands. Stop that ' +
  'program or give it an application of its own, and reset the token if you do not know it.';

export const UNKNOWN_COMMAND_ADVICE =
  'Got a command that Nightjar does not have. If another program uses this Discord application, ' +
  'stop it and restart Nightjar, which puts its own commands back. `nightjar doctor` compares them.';

/** This release's commands, beside those that Discord has. */
export interface Registration {
  readonly count: number;
  /** Of this release's commands, for this application. */
  readonly digest: string;
  /** Null if there are none. */
  readonly differences: Differences | null;
  /** Discord adds it to an application that has Activities turned on. */
  readonly entryPoint: APIApplicationCommand | undefined;
  /** Replaces all that Discord has with this release's commands. */
  overwrite(): Promise<void>;
}

export async function readRegistration(
  rest: Pick<REST, 'get' | 'put'>,
  applicationId: string,
  buildCommands: () => readonly Command[],
): Promise<Registration> {
  const route = Routes.applicationCommands(applicationId);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const theirs = (await rest.get(route, { query })) as APIApplicationCommand[];
  const ours = await localizedDefinitions(buildCommands);
  const entryPoint = theirs.find(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  return {
    count: ours.length,
    digest: createHash('sha256')
      .update(JSON.stringify([applicationId, ours]))
      .digest('hex'),
    differences: differencesOf(
      ours,
      theirs.filter((command) => command !== entryPoint),
    ),
    entryPoint,
    async overwrite(): Promise<void> {
      // Discord refuses an overwrite that leaves the entry point out (50240).
      await rest.put(route, { body: entryPoint ? [...ours, definitionOf(entryPoint)] : ours });
    },
  };
}

function definitionOf(command: APIApplicationCommand): object {
  const { application_id, version, name_localized, description_localized, ...definition } = command;
  return definition;
}

export function entryPointAdvice({ id, application_id, name }: APIApplicationCommand): string {
  const url = RouteBases.api + Routes.applicationCommand(application_id, id);
  return (
    `The application has an entry-point command, "${name}", which Nightjar keeps and does not ` +
    'use. To hide it, turn off Enable Activities in the Developer Portal, under Activities, ' +
    `Settings. To remove it, run: curl -X DELETE -H "Authorization: Bot YOUR_TOKEN" ${url}`
  );
}
