import { createHash } from 'node:crypto';
import { type REST, Routes } from 'discord.js';
import type { Installation } from '../store/installation.ts';
import type { Command } from './command.ts';

/** Tells Discord the commands if they differ from those last sent. Returns whether it did. */
export async function registerCommands(
  rest: Pick<REST, 'put'>,
  applicationId: string,
  commands: readonly Command[],
  installation: Installation,
): Promise<boolean> {
  const body = commands.map(({ definition }) => definition.toJSON());
  const digest = createHash('sha256')
    .update(JSON.stringify([applicationId, body]))
    .digest('hex');
  if (installation.get('commands') === digest) return false;
  await rest.put(Routes.applicationCommands(applicationId), { body });
  installation.set('commands', digest);
  return true;
}
