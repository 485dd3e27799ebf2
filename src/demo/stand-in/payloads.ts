import { ChannelFlags, ChannelType, OverwriteType, PermissionFlagsBits } from 'discord.js';
import type { ApplicationSettings, Channel, Guild, Member, Message, User } from './model.ts';
import { EVERYONE_ROLE, isKeptOutOf, MODERATOR_ROLE, may } from './permissions.ts';

// The stand-in's objects in the form that Discord puts them on the wire.

const LONG_AGO = '2020-01-01T00:00:00.000Z';
const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  thread: ChannelType.PublicThread,
  dm: ChannelType.DM,
} as const;

export function userPayload(user: User): object {
  return {
    id: user.id,
    username: user.isBot ? user.name : `user${user.id.slice(-8)}`,
    global_name: user.isBot ? null : user.name,
    discriminator: '0',
    avatar: null,
    bot: user.isBot,
  };
}

export function applicationPayload(bot: User, settings: ApplicationSettings): object {
  return { id: bot.id, name: bot.name, flags: 0, bot: userPayload(bot), ...settings };
}

function joinedAt(member: Member | undefined): string {
  return new Date(member?.joinedAt ?? LONG_AGO).toISOString();
}

/** Without `user`, as in an interaction's `resolved`. */
export function partialMemberPayload(guild: Guild, member: Member): object {
  return {
    nick: member.nickname ?? null,
    roles: member.isModerator ? [guild.moderatorRoleId] : [],
    joined_at: joinedAt(member),
    flags: 0,
  };
}

export function memberPayload(guild: Guild, member: Member): object {
  return { ...partialMemberPayload(guild, member), user: userPayload(member.user) };
}

export function channelPayload(channel: Channel): object {
  const { id, name, archived, locked } = channel;
  const type = channel.invited ? ChannelType.PrivateThread : CHANNEL_TYPES[channel.kind];
  if (channel.recipient) return { id, type, recipients: [userPayload(channel.recipient)] };

  const inGuild = { id, type, name, guild_id: channel.guild?.id };
  if (channel.parent) {
    return {
      ...inGuild,
      parent_id: channel.parent.id,
      thread_metadata: {
        archived,
        locked,
        auto_archive_duration: 1440,
        archive_timestamp: LONG_AGO,
      },
    };
  }
  const overwrites = [...channel.denied].map(([userId, bits]) => ({
    id: userId,
    type: OverwriteType.Member,
    allow: '0',
    deny: String(bits),
  }));
  return { ...inGuild, position: 0, permission_overwrites: overwrites };
}

/** Over the gateway, a channel that the bot cannot view has neither its name nor its permissions. */
export function channelOnGateway(channel: Channel, bot: User): object {
  const { guild, parent } = channel;
  if (!guild || parent || may(bot, 'ViewChannel', channel)) return channelPayload(channel);
  const deny = String(PermissionFlagsBits.ViewChannel);
  return {
    ...channelPayload(channel),
    name: '___hidden___',
    flags: ChannelFlags.ChannelObfuscated,
    permission_overwrites: [{ id: guild.id, type: OverwriteType.Role, allow: '0', deny }],
  };
}

export function threadMemberPayload(thread: Channel, user: User): object {
  return { id: thread.id, user_id: user.id, join_timestamp: LONG_AGO, flags: 0 };
}

/** A private thread that the bot is in says so. Discord does not promise that of an interaction. */
export function channelWithMembership(channel: Channel, bot: User): object {
  const member = channel.invited?.has(bot) ? threadMemberPayload(channel, bot) : undefined;
  return { ...channelPayload(channel), member };
}

function rolePayload(id: string, name: string, position: number, permissions: bigint): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { id, name, position, permissions: String(permissions), colors, flags: 0 };
}

/** With only the `Guilds` intent, a bot learns of no member but itself and of no archived thread. */
export function guildPayload(guild: Guild, bot: User): object {
  const channels = [...guild.channels].filter((channel) => !isKeptOutOf(bot, channel));
  const self = guild.members.get(bot.id);
  return {
    id: guild.id,
    name: guild.name,
    owner_id: guild.ownerId,
    unavailable: false,
    joined_at: joinedAt(self),
    system_channel_id: guild.systemChannel?.id ?? null,
    preferred_locale: 'en-US',
    member_count: guild.members.size,
    features: [],
    emojis: [],
    stickers: [],
    roles: [
      rolePayload(guild.id, '@everyone', 0, EVERYONE_ROLE),
      rolePayload(guild.moderatorRoleId, 'Moderators', 1, MODERATOR_ROLE),
    ],
    members: self ? [memberPayload(guild, self)] : [],
    channels: channels.filter(({ parent }) => !parent).map((one) => channelOnGateway(one, bot)),
    threads: channels
      .filter(({ parent, archived }) => parent && !archived)
      .map((thread) => channelWithMembership(thread, bot)),
  };
}

export function messagePayload(message: Message, bot: User): object {
  const { id, content, components, flags, nonce, cause, editedAt } = message;
  return {
    id,
    type: 0,
    channel_id: message.channel.id,
    author: userPayload(bot),
    content,
    components,
    flags,
    nonce,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    attachments: message.attachments.map((file) => ({
      id: file.id,
      filename: file.filename,
      description: file.description,
      content_type: file.contentType,
      size: file.data.length,
      url: `attachment://${file.filename}`,
    })),
    embeds: [],
    mentions: [],
    mention_roles: [],
    mention_everyone: message.pinged.includes('everyone'),
    pinned: false,
    tts: false,
    interaction_metadata: cause && {
      id: cause.id,
      type: cause.type,
      user: userPayload(cause.user),
      authorizing_integration_owners: { 0: message.channel.guild?.id ?? '0' },
    },
  };
}
