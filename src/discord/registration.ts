import { createHash } from 'node:crypto';
import { type REST, Routes } from 'discord.js';
import type { Command } from './command.ts';

/** Tells Discord the commands, unless they still have the digest `last`. Returns their digest. */
export async function registerCommands(
  rest: Pick<REST, 'put'>,
  applicationId: string,
  commands: readonly Command[],
  last: string | undefined,
): Promise<string> {
  const body = commands.map(({ definition }) => definition.toJSON());
  const digest = createHash('sha256')
    .update(JSON.stringify([applicationId, body]))
    .digest('hex');
  if (digest !== last) await rest.put(Routes.applicationCommands(applicationId), { body });
  return digest;
}
