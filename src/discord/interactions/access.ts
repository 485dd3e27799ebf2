import { ChannelType, type Interaction, PermissionFlagsBits } from 'discord.js';
import { SECOND } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import type { Barrier } from '../../referee/table/request.ts';
import type { DiscordApi } from '../api.ts';
import { blockageOf } from '../courier/errors.ts';
import type { Incoming } from './incoming.ts';
import { inviteLink } from './permissions.ts';

/** Half of the time that Discord allows for an answer. */
const LONGEST_CHECK = 1.5 * SECOND;

/**
 * What may keep the bot out of an interaction's channel, going by the cache. The cache can also lack
 * a server that has only just added the bot, or a thread that was archived, so this is no proof.
 */
export function suspectedBarrier(interaction: Interaction): Barrier | undefined {
  const { channel, appPermissions, applicationId, client } = interaction;
  if (interaction.guildId === null) return undefined;
  if (interaction.inRawGuild()) {
    const cure = (): string => say('bot-not-in-server', { link: inviteLink(applicationId) });
    return { cure, isConfirmed: false };
  }
  // A private thread stays in the cache after the bot has been removed from it.
  const mayBePrivate = channel === null || channel.type === ChannelType.PrivateThread;
  // Without View Channel, Discord gives the same refusal for another reason.
  if (!mayBePrivate || !appPermissions.has(PermissionFlagsBits.ViewChannel)) return undefined;
  const bot = `<@${client.user.id}>`;
  const cure = (): string => say('bot-not-in-thread', { bot });
  return { cure, isConfirmed: false };
}

/** Asks Discord. Without a clear answer in time the bot tries its luck, and tells the host later. */
export async function withBarrierChecked(api: DiscordApi, incoming: Incoming): Promise<Incoming> {
  const { request } = incoming;
  const isKeptOut = await api
    .fetchChannel(request.channelId, AbortSignal.timeout(LONGEST_CHECK))
    .then(
      () => false,
      (error) => blockageOf(error) !== null,
    );
  const barrier =
    isKeptOut && request.barrier ? { ...request.barrier, isConfirmed: true } : undefined;
  return { ...incoming, request: { ...request, barrier } };
}
