import { createHash } from 'node:crypto';
import { type REST, Routes } from 'discord.js';
import type { Marks } from '../store/marks.ts';
import type { Command } from './command.ts';

/** Tells Discord the commands if they differ from those last sent. Returns whether it did. */
export async function registerCommands(
  rest: Pick<REST, 'put'>,
  applicationId: string,
  commands: readonly Command[],
  marks: Marks,
): Promise<boolean> {
  const body = commands.map(({ definition }) => definition.toJSON());
  const digest = createHash('sha256')
    .update(JSON.stringify([applicationId, body]))
    .digest('hex');
  if (marks.get('commands') === digest) return false;
  await rest.put(Routes.applicationCommands(applicationId), { body });
  marks.set('commands', digest);
  return true;
}
