import { type Client, Status } from 'discord.js';
import { SECOND } from '../engine/time/time.ts';
import { MinuteLimit } from './minute-limit.ts';

/** Resolves with those of the people who are known to be in the server. The others may be there too. */
export type FindMembers = (guildId: string, userIds: readonly string[]) => Promise<string[]>;

const MOST_AT_ONCE = 100;
/** After this, it is quicker to look people up one by one. */
const LONGEST_WAIT = 2 * SECOND;
/**
 * A shard may send 120 commands in any 60 seconds, heartbeats included. Two minutes' worth of these can
 * fall into that time.
 */
const QUESTIONS_PER_MINUTE = 40;

/** Only the gateway answers for many people at once. Asking by id needs no privileged intent. */
export function memberFinder(client: Client, elapsed: () => number): FindMembers {
  const limit = new MinuteLimit(QUESTIONS_PER_MINUTE, elapsed);
  return async (guildId, userIds) => {
    const guild = client.guilds.cache.get(guildId);
    // discord.js holds back a command that it cannot send now, and if that fails later, nobody can catch the error.
    if (guild?.shard.status !== Status.Ready || !limit.allows(guild.shardId)) return [];
    const user = userIds.slice(0, MOST_AT_ONCE);
    return [...(await guild.members.fetch({ user, time: LONGEST_WAIT })).keys()];
  };
}
