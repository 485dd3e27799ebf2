import type { Client } from 'discord.js';
import { SECOND } from '../engine/time/time.ts';

/** Resolves with those of the people whom Discord finds in the server. */
export type FindMembers = (guildId: string, userIds: readonly string[]) => Promise<string[]>;

const MOST_AT_ONCE = 100;
/** The gateway takes about 120 commands a minute, and discord.js holds back the rest. */
const LONGEST_WAIT = 2 * SECOND;

/** Only the gateway answers for many people at once. Asking by id needs no privileged intent. */
export function memberFinder(client: Client): FindMembers {
  return async (guildId, userIds) => {
    const found = await client.guilds.cache
      .get(guildId)
      ?.members.fetch({ user: userIds.slice(0, MOST_AT_ONCE), time: LONGEST_WAIT });
    return [...(found?.keys() ?? [])];
  };
}
