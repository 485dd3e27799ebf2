import {
  ChannelFlags,
  ChannelType,
  type Interaction,
  PermissionFlagsBits,
  type PermissionsBitField,
} from 'discord.js';
import { say } from '../../engine/words/say.ts';
import { NO_RIGHTS, type Rights } from '../../referee/table/request.ts';

// What Discord lets a person see and read. All that the bot allows in a channel follows from this.

const {
  Administrator,
  Connect,
  ManageMessages,
  ManageThreads,
  ReadMessageHistory,
  SendMessages,
  SendMessagesInThreads,
  ViewChannel,
} = PermissionFlagsBits;

export function isVoice(type: ChannelType | undefined): boolean {
  return type === ChannelType.GuildVoice || type === ChannelType.GuildStageVoice;
}

/**
 * The rights of somebody who is not in the channel just now. Discord does not say who is in a private
 * thread, so from outside only those count who may enter every one.
 */
export function rightsFrom(
  permissions: Readonly<PermissionsBitField>,
  type?: ChannelType,
  isThread = false,
): Rights {
  const toEnter = [
    ViewChannel,
    ...(isVoice(type) ? [Connect] : []),
    ...(type === ChannelType.PrivateThread ? [ManageThreads] : []),
  ];
  if (!permissions.has(toEnter)) return NO_RIGHTS;
  return {
    sees: true,
    reads: permissions.has(ReadMessageHistory),
    writes: permissions.has(isThread ? SendMessagesInThreads : SendMessages),
    moderates: permissions.has(ManageMessages),
  };
}

export function rightsIn(
  interaction: Interaction,
  channelId: string,
  wasUnrestricted = false,
): Rights {
  const { memberPermissions } = interaction;
  if (channelId === interaction.channelId && memberPermissions)
    return rightsFrom(memberPermissions, undefined, interaction.channel?.isThread() ?? true);
  if (!interaction.inCachedGuild()) return NO_RIGHTS;
  const { guild, member } = interaction;
  const channel = guild.channels.cache.get(channelId);
  const permissions = channel?.permissionsFor(member);
  if (permissions) return rightsFrom(permissions, channel?.type, channel?.isThread());
  // It is deleted or archived, and its own permissions can no longer be looked up.
  const isAdmitted = wasUnrestricted || member.permissions.has(Administrator);
  return isAdmitted ? rightsFrom(member.permissions) : NO_RIGHTS;
}

/** Whether the interaction's channel keeps nobody out whom the server as a whole lets in. */
export function isUnrestricted({ channel }: Interaction): boolean {
  if (channel?.type === ChannelType.PrivateThread) return false;
  const holder = channel?.isThread() ? channel.parent : channel;
  if (!holder || !('permissionOverwrites' in holder)) return false;
  return !holder.permissionOverwrites.cache.some(({ deny }) =>
    deny.any([ViewChannel, ReadMessageHistory, Connect], false),
  );
}

/** For a list of suggestions, where a mention would not work. */
export function describeChannel({ guild }: Interaction, channelId: string): string {
  const channel = guild?.channels.cache.get(channelId);
  if (!channel) return say('channel-gone');
  if (channel.flags.has(ChannelFlags.ChannelObfuscated)) return say('channel-hidden');
  return `#${[...channel.name].slice(0, 35).join('')}`;
}
