import type { Clock } from './clock.ts';
import type { ApplicationSettings, Channel, Guild, Member, User } from './model.ts';
import {
  channelOnGateway,
  channelWithMembership,
  guildPayload,
  threadMemberPayload,
} from './payloads.ts';
import { bitsOf, isKeptOutOf, type Permission } from './permissions.ts';

type Dispatch = (event: string, data: object, guildId: string) => void;

/** The servers, channels and people. Each change reaches the bot as it would from Discord. */
export class World {
  readonly bot: User;
  readonly application: ApplicationSettings = {
    bot_public: false,
    integration_types_config: { 0: {} },
  };
  readonly users = new Map<string, User>();
  readonly channels = new Map<string, Channel>();
  readonly guilds = new Map<string, Guild>();
  readonly #clock: Clock;
  readonly #dispatch: Dispatch;

  constructor(clock: Clock, botName: string, dispatch: Dispatch) {
    this.#clock = clock;
    this.#dispatch = dispatch;
    this.bot = this.addUser(botName, { isBot: true });
  }

  addUser(name: string, { isBot = false, dmsClosed = false, locale = 'en-US' } = {}): User {
    const user: User = {
      id: this.#clock.newId(),
      name,
      isBot,
      dmsClosed,
      locale,
      guilds: new Set(),
    };
    this.users.set(user.id, user);
    return user;
  }

  /** A server with the bot in it, or without `botScope` only the app's commands. */
  addGuild(name: string, { botScope = true } = {}): Guild {
    const guild: Guild = {
      id: this.#clock.newId(),
      name,
      ownerId: this.#clock.newId(),
      moderatorRoleId: this.#clock.newId(),
      members: new Map(),
      channels: new Set(),
      commandsOnly: !botScope,
    };
    this.guilds.set(guild.id, guild);
    if (botScope) this.addMember(guild, this.bot);
    return guild;
  }

  addMember(guild: Guild, user: User, traits: Partial<Omit<Member, 'user'>> = {}): Member {
    const member: Member = { user, ...traits, isModerator: traits.isModerator ?? false };
    guild.members.set(user.id, member);
    user.guilds.add(guild);
    if (user === this.bot) {
      guild.commandsOnly = false;
      this.#dispatch('GUILD_CREATE', guildPayload(guild, user), guild.id);
    }
    return member;
  }

  /** The bot hears of its own removal. Other departures would take a privileged intent. */
  removeMember(guild: Guild, user: User): void {
    if (user === this.bot) this.#tell(guild, 'GUILD_DELETE', { id: guild.id });
    guild.members.delete(user.id);
    user.guilds.delete(guild);
  }

  addChannel(guild: Guild, name: string, kind: 'text' | 'voice' = 'text'): Channel {
    return this.#announce('CREATE', this.#newChannel({ kind, name, guild }));
  }

  addThread(parent: Channel, name: string): Channel {
    const thread = this.#newChannel({ kind: 'thread', name, guild: parent.guild, parent });
    return this.#announce('CREATE', thread);
  }

  /** The bot hears nothing of it until it is added. */
  addPrivateThread(parent: Channel, name: string, people: readonly User[]): Channel {
    const { guild } = parent;
    const thread = this.#newChannel({ kind: 'thread', name, guild, parent, invited: new Set() });
    for (const user of people) this.addToThread(thread, user);
    return thread;
  }

  /** As when somebody in a private thread mentions them. */
  addToThread(thread: Channel, user: User): void {
    if (!isKeptOutOf(user, thread)) return;
    thread.invited?.add(user);
    if (user !== this.bot) return;
    this.#tell(thread.guild, 'THREAD_CREATE', channelWithMembership(thread, user));
    this.#tellOfMembership(thread, { added_members: [threadMemberPayload(thread, user)] });
  }

  removeFromThread(thread: Channel, user: User): void {
    if (thread.invited?.delete(user) && user === this.bot) {
      this.#tellOfMembership(thread, { removed_member_ids: [user.id] });
    }
  }

  dmWith(user: User): Channel {
    user.dm ??= this.#newChannel({ kind: 'dm', name: this.bot.name, recipient: user });
    return user.dm;
  }

  deleteChannel(channel: Channel): void {
    // A channel's threads go with it, with no event of their own.
    const threads = [...(channel.guild?.channels ?? [])].filter(({ parent }) => parent === channel);
    for (const gone of [channel, ...threads]) {
      this.channels.delete(gone.id);
      gone.guild?.channels.delete(gone);
      for (const message of gone.messages.values()) message.deleted = true;
      gone.messages.clear();
    }
    this.#announce('DELETE', channel);
  }

  /** Replaces what a user is denied in a channel; an empty list gives everything back. */
  deny(channel: Channel, user: User, permissions: readonly Permission[]): void {
    const holder = channel.parent ?? channel;
    holder.denied.set(user.id, bitsOf(permissions));
    this.#announce('UPDATE', holder);
  }

  setArchived(thread: Channel, archived: boolean, { locked = false } = {}): void {
    thread.archived = archived;
    thread.locked = locked;
    this.#announce('UPDATE', thread);
  }

  #newChannel(
    traits: Pick<Channel, 'kind' | 'name' | 'guild' | 'parent' | 'recipient' | 'invited'>,
  ): Channel {
    const channel: Channel = {
      ...traits,
      id: this.#clock.newId(),
      denied: new Map(),
      messages: new Map(),
      archived: false,
      locked: false,
    };
    this.channels.set(channel.id, channel);
    channel.guild?.channels.add(channel);
    return channel;
  }

  #announce(change: 'CREATE' | 'UPDATE' | 'DELETE', channel: Channel): Channel {
    const event = `${channel.parent ? 'THREAD' : 'CHANNEL'}_${change}`;
    if (!isKeptOutOf(this.bot, channel))
      this.#tell(channel.guild, event, channelOnGateway(channel, this.bot));
    return channel;
  }

  #tellOfMembership({ id, guild, invited }: Channel, change: object): void {
    const about = { id, guild_id: guild?.id, member_count: invited?.size };
    this.#tell(guild, 'THREAD_MEMBERS_UPDATE', { ...about, ...change });
  }

  #tell(guild: Guild | undefined, event: string, data: object): void {
    if (guild?.members.has(this.bot.id)) this.#dispatch(event, data, guild.id);
  }
}
