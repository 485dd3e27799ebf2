import { ChannelFlagsBitField, ChannelType, PermissionsBitField } from 'discord.js';
import { EVERYONE_ROLE, MODERATOR_ROLE } from '../../src/demo/stand-in/permissions.ts';
import {
  describeChannel,
  isUnrestricted,
  rightsIn,
} from '../../src/discord/interactions/rights.ts';

const UNKNOWN_CHANNEL = 10003;

/** A room's channels and who is kept out of them, shaped as the bot reads them from discord.js. */
export class RoomPermissions {
  voiceChannels = new Set();
  /** By channel id, then by user id. */
  #denied = new Map();
  #discord;

  constructor(discord) {
    this.#discord = discord;
  }

  /** Replaces what a person is denied in a channel. */
  deny(channelId, { id }, ...permissions) {
    const overwrites = this.#denied.get(channelId) ?? new Map();
    this.#denied.set(channelId, overwrites.set(id, new PermissionsBitField(permissions)));
  }

  /** The parts of a request that the bot's own code works out from permissions. */
  asSeenBy(guest, channelId, inDm) {
    const interaction = () => {
      const channel = this.#channel(channelId, guest);
      const role = guest.moderator === true ? MODERATOR_ROLE : 0n;
      return {
        channelId,
        channel,
        memberPermissions: inDm ? null : channel?.permissionsFor(),
        inCachedGuild: () => !inDm,
        member: { permissions: new PermissionsBitField(EVERYONE_ROLE | role) },
        guild: { channels: { cache: { get: (id) => this.#channel(id, guest) } } },
      };
    };
    return {
      rightsIn: (id, wasUnrestricted) => rightsIn(interaction(), id, wasUnrestricted),
      isUnrestricted: () => isUnrestricted(interaction()),
      describeChannel: (id) => describeChannel(interaction(), id),
    };
  }

  #channel(id, { moderator, person }) {
    if (this.#discord.brokenChannels.get(id) === UNKNOWN_CHANNEL) return undefined;
    const denied = this.#denied.get(id) ?? new Map();
    const role = moderator === true || moderator?.includes?.(id) ? MODERATOR_ROLE : 0n;
    return {
      name: `channel-${id}`,
      type: this.voiceChannels.has(id) ? ChannelType.GuildVoice : ChannelType.GuildText,
      flags: new ChannelFlagsBitField(),
      isThread: () => false,
      permissionOverwrites: { cache: [...denied.values()].map((deny) => ({ deny })) },
      permissionsFor: () =>
        new PermissionsBitField(EVERYONE_ROLE | role).remove(denied.get(person.id) ?? 0n),
    };
  }
}
