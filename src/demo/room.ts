import { EventEmitter, once } from 'node:events';
import type { MessageView, Named, Outcome, PageAction, TableView } from './protocol.ts';
import { Kind } from './stand-in/chat/component-kinds.ts';
import { controlsOf, Flag } from './stand-in/chat/component-tree.ts';
import type { Modal } from './stand-in/chat/components.ts';
import { pings } from './stand-in/chat/notifications.ts';
import { AlreadySelected } from './stand-in/chat/selections.ts';
import type { Interaction } from './stand-in/interactions.ts';
import type { Attachment, Channel, Member, Message, User } from './stand-in/model.ts';
import { canSee } from './stand-in/permissions.ts';
import { NotPossible } from './stand-in/rest/errors.ts';
import type { StandIn } from './stand-in/stand-in.ts';

const PLAYERS = Array.from({ length: 12 }, (_, index) => `Player ${index + 1}`);
const MESSAGES_SHOWN = 200;
const NOTIFICATIONS_SHOWN = 50;

const LONGEST_WAIT_FOR_BUTTON = 5000;

/** What a tile of the welcome does, beyond running its command. */
export interface TryOut {
  /** By the command's path. */
  readonly options: Readonly<Record<string, Record<string, string>>>;
  /** The first is the usual one. */
  readonly languages: readonly TableLanguage[];
}

interface TableLanguage extends Named {
  /** Discord's name for it. */
  readonly locale: string;
  /** The label of a button that the command posts. */
  readonly thenPress: string;
}

interface RoomOptions {
  readonly tryOut?: TryOut;
  readonly players?: readonly string[];
}

/** The practice table's one server, and what each seat in it can see and do. */
export class Room extends EventEmitter<{ change: [] }> {
  readonly #discord: StandIn;
  readonly #members: Member[];
  readonly #channels: Channel[];
  readonly #privateThread: Channel;
  readonly #openForms = new Map<User, { opener: Interaction; modal: Modal }>();

  readonly #tryOut?: TryOut;
  /** Unset until the table is switched. */
  #language?: TableLanguage;

  constructor(discord: StandIn, { tryOut, players = PLAYERS }: RoomOptions = {}) {
    super();
    this.setMaxListeners(0);
    this.#discord = discord;
    this.#tryOut = tryOut;
    const { world } = discord;
    const guild = world.addGuild('Practice table');
    const games = world.addChannel(guild, 'games');
    this.#channels = [games, world.addChannel(guild, 'second-table')];
    this.#members = [
      ...players.map((name) => world.addMember(guild, world.addUser(name))),
      world.addMember(guild, world.addUser('Moderator'), { isModerator: true }),
    ];
    const everybody = this.#members.map(({ user }) => user);
    this.#privateThread = world.addPrivateThread(games, 'private-thread', everybody);
    discord.messages.on('change', () => this.emit('change'));
    discord.commands.on('change', () => this.emit('change'));
  }

  /** Seats go by number, so that an open page keeps its seat when the demo is restarted. */
  seat(index: number): User | undefined {
    return this.#members[index]?.user;
  }

  viewFor(user: User): TableView {
    const { world, commands, notifications, violations } = this.#discord;
    return {
      bot: { id: world.bot.id, name: world.bot.name },
      seatId: user.id,
      seats: this.#members.map(({ user: { id, name }, isModerator }) => ({
        id,
        name,
        isModerator,
      })),
      dmsOpen: !user.dmsClosed,
      languages: (this.#tryOut?.languages ?? []).map(({ id, name }) => ({ id, name })),
      language: this.#language?.id ?? 'en',
      channels: this.#channelsOf(user).map((channel) => ({
        id: channel.id,
        name: channel.name,
        isDm: channel.kind === 'dm',
        thread: channel.invited && { hasBot: channel.invited.has(world.bot) },
        commands: commands.offeredTo(user, channel),
        messages: [...channel.messages.values()]
          .filter((message) => canSee(user, message))
          .slice(-MESSAGES_SHOWN)
          .map((message) => this.#messageView(user, message)),
      })),
      notifications: notifications
        .of(user)
        .slice(-NOTIFICATIONS_SHOWN)
        .map(({ message, preview }) => ({
          messageId: message.id,
          channelId: message.channel.id,
          createdAt: message.createdAt,
          preview,
        })),
      violations,
    };
  }

  fileFor(user: User, messageId: string, fileId: string): Attachment | undefined {
    return this.#visible(user, messageId)?.attachments.find(({ id }) => id === fileId);
  }

  async act(user: User, action: PageAction): Promise<Outcome> {
    if (action.kind === 'try-out') return this.#tryCommand(user, action.channelId, action.path);
    try {
      const interaction = this.#perform(user, action);
      return interaction ? await this.#outcomeOf(interaction) : {};
    } catch (error) {
      if (error instanceof AlreadySelected) return {};
      if (error instanceof NotPossible) return { error: error.message };
      throw error;
    } finally {
      this.emit('change');
    }
  }

  async #tryCommand(user: User, channelId: string, path: string): Promise<Outcome> {
    const values = this.#tryOut?.options[path] ?? {};
    const outcome = await this.act(user, { kind: 'command', channelId, path, values });
    const language = this.#language ?? this.#tryOut?.languages[0];
    if (outcome.error || !language) return outcome;
    const signal = AbortSignal.timeout(LONGEST_WAIT_FOR_BUTTON);
    while (!signal.aborted) {
      const press = this.#pressOf(user, channelId, language.thenPress);
      if (press) return this.act(user, press);
      await once(this, 'change', { signal }).catch(() => undefined);
    }
    return outcome;
  }

  #pressOf(user: User, channelId: string, label: string): PageAction | undefined {
    const messages =
      this.#channelsOf(user)
        .find(({ id }) => id === channelId)
        ?.messages.values() ?? [];
    for (const { id: messageId, components } of messages) {
      const button = controlsOf(components).find(
        (one) => one.type === Kind.button && one.label === label,
      );
      if (button?.type === Kind.button && button.custom_id)
        return { kind: 'use', messageId, customId: button.custom_id };
    }
    return undefined;
  }

  #perform(user: User, action: Exclude<PageAction, { kind: 'try-out' }>): Interaction | undefined {
    const discord = this.#discord;
    switch (action.kind) {
      case 'command': {
        const channel = this.#channelsOf(user).find(({ id }) => id === action.channelId);
        const offered = channel ? discord.commands.offeredTo(user, channel) : [];
        if (!channel || !offered.some(({ path }) => path === action.path)) {
          throw new NotPossible(`${user.name} has no command /${action.path} here.`);
        }
        // Otherwise a new game would keep to the language of the last.
        const language = action.path.startsWith('play ') && this.#language?.id;
        return discord.command(user, channel, {
          ...action,
          values: { ...(language && { language }), ...action.values },
        });
      }
      case 'use': {
        const message = this.#visible(user, action.messageId);
        if (!message) throw new NotPossible('That message is gone.');
        return discord.use(user, message, action.customId, action.values);
      }
      case 'submit': {
        const form = this.#openForms.get(user);
        if (!form) throw new NotPossible('That form is no longer open.');
        return discord.submit(form.opener, form.modal, action.fields);
      }
      case 'dismiss': {
        // The message only leaves the view: on Discord, too, the bot can go on editing it.
        const message = this.#visible(user, action.messageId);
        if (message?.onlyFor) message.channel.messages.delete(message.id);
        return undefined;
      }
      case 'add-bot':
        discord.world.addToThread(this.#privateThread, discord.world.bot);
        return undefined;
      case 'dms':
        user.dmsClosed = !action.open;
        return undefined;
      case 'language':
        this.#language = this.#tryOut?.languages.find(({ id }) => id === action.code);
        for (const member of this.#members) member.user.locale = this.#language?.locale ?? 'en-US';
        return undefined;
    }
  }

  async #outcomeOf(interaction: Interaction): Promise<Outcome> {
    if (!(await interaction.acknowledged)) {
      const { name } = this.#discord.world.bot;
      return { error: `${name} did not respond. Its log in the terminal may say why.` };
    }
    // Modals and choices come with the acknowledgement; a deferred message may never come.
    const answer = await Promise.race([interaction.answer, undefined]);
    if (answer?.kind === 'choices') return { choices: answer.choices };
    if (answer?.kind !== 'modal') {
      return interaction.original === interaction.act.message ? {} : { isBelow: true };
    }
    this.#openForms.set(interaction.act.user, { opener: interaction, modal: answer.modal });
    return { modal: answer.modal };
  }

  #channelsOf(user: User): Channel[] {
    return [...this.#channels, this.#discord.world.dmWith(user), this.#privateThread];
  }

  #visible(user: User, messageId: string): Message | undefined {
    return this.#channelsOf(user)
      .flatMap((channel) => channel.messages.get(messageId) ?? [])
      .find((message) => canSee(user, message));
  }

  #messageView(user: User, message: Message): MessageView {
    const { id, createdAt, revision, content, cause } = message;
    const seat = this.#members.findIndex((member) => member.user === user);
    return {
      id,
      createdAt,
      revision,
      content,
      components: this.#discord.selections.componentsFor(user, message),
      files: message.attachments.map((file) => ({
        name: file.filename,
        url: `/file?seat=${seat}&message=${id}&file=${file.id}`,
        bytes: file.data.length,
        isImage: file.contentType.startsWith('image/'),
        description: file.description,
      })),
      edited: message.editedAt !== undefined,
      ephemeral: message.onlyFor !== undefined,
      loading: (message.flags & Flag.loading) !== 0,
      silent: (message.flags & Flag.silent) !== 0,
      pingsSeat: pings(message, user),
      cause: cause && { name: cause.user.name, commandPath: cause.commandPath },
    };
  }
}
