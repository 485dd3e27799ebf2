import { randomUUID } from 'node:crypto';
import { InteractionContextType, type InteractionType } from 'discord.js';
import type { Modal } from './chat/components.ts';
import { MAX_FILE_BYTES } from './chat/messages.ts';
import type { Clock } from './clock.ts';
import type { Gateway } from './gateway.ts';
import type { Cause, Channel, Message, User } from './model.ts';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.ts';
import { canEnter, EVERYONE_ROLE, permissionsIn } from './permissions.ts';
import { NotPossible } from './rest/errors.ts';
import type { Choice, CommandOption } from './slash/command-limits.ts';
import type { World } from './world.ts';

export const ACKNOWLEDGE_WITHIN = 3000;
export const TOKEN_LIFETIME = 15 * 60_000;

export type Answer =
  | { kind: 'reply' | 'update'; message: Message }
  | { kind: 'modal'; modal: Modal }
  | { kind: 'choices'; choices: Choice[] };

/** What a person did. */
export interface Act {
  type: InteractionType;
  user: User;
  channel: Channel;
  data: object;
  commandPath?: string;
  /** The option that autocomplete asks about. */
  focused?: CommandOption;
  /** The message that holds the control. */
  message?: Message;
}

export class Interaction {
  readonly id: string;
  readonly token = randomUUID();
  readonly createdAt: number;
  readonly act: Act;
  /** False when three seconds pass without a first response. */
  readonly acknowledged: Promise<boolean>;
  /** The first thing that the person gets to see, which a deferral is not. May never settle. */
  readonly answer: Promise<Answer>;
  isAcknowledged = false;
  /** The message that `@original` names. */
  original?: Message;
  /** Set when an injected fault makes a late or second acknowledgement no fault of the bot. */
  excused = false;
  #settleAcknowledged!: (inTime: boolean) => void;
  #settleAnswer!: (answer: Answer) => void;
  readonly #timer: NodeJS.Timeout;

  constructor(act: Act, clock: Clock) {
    this.act = act;
    this.id = clock.newId();
    this.createdAt = clock.now();
    this.acknowledged = new Promise((resolve) => {
      this.#settleAcknowledged = resolve;
    });
    this.answer = new Promise((resolve) => {
      this.#settleAnswer = resolve;
    });
    this.#timer = setTimeout(this.#settleAcknowledged, ACKNOWLEDGE_WITHIN, false).unref();
  }

  get cause(): Cause {
    const { type, user, commandPath } = this.act;
    return { id: this.id, type, user, commandPath };
  }

  acknowledge(): void {
    this.isAcknowledged = true;
    clearTimeout(this.#timer);
    this.#settleAcknowledged(true);
  }

  show(answer: Answer): void {
    this.#settleAnswer(answer);
  }
}

/** Delivers what people do to the bot, and finds it again by its token. */
export class Interactions {
  readonly #world: World;
  readonly #gateway: Gateway;
  readonly #clock: Clock;
  readonly #byToken = new Map<string, Interaction>();

  constructor(world: World, gateway: Gateway, clock: Clock) {
    this.#world = world;
    this.#gateway = gateway;
    this.#clock = clock;
  }

  start(act: Act): Interaction {
    const { user, channel } = act;
    if (!this.#world.channels.has(channel.id) || !canEnter(user, channel)) {
      throw new NotPossible(`${user.name} cannot see that channel.`);
    }
    if (channel.archived) throw new NotPossible('That thread is archived.');
    const { guild } = channel;
    if (guild && !guild.commandsOnly && !guild.members.has(this.#world.bot.id)) {
      throw new NotPossible('The bot is not in this server.');
    }
    const interaction = new Interaction(act, this.#clock);
    interaction.excused = !this.#gateway.isConnected;
    this.#byToken.set(interaction.token, interaction);
    this.#deliver(interaction);
    return interaction;
  }

  /** Delivers the same interaction again, id and token included. */
  repeat(interaction: Interaction): void {
    interaction.excused = true;
    this.#deliver(interaction);
  }

  find(token: string): Interaction | undefined {
    return this.#byToken.get(token);
  }

  ageOf(interaction: Interaction): number {
    return this.#clock.now() - interaction.createdAt;
  }

  forgetOlderThan(age: number): void {
    for (const [token, interaction] of this.#byToken) {
      if (this.ageOf(interaction) <= age) return;
      this.#byToken.delete(token);
    }
  }

  #deliver({ id, token, act }: Interaction): void {
    const { type, user, channel, data, message } = act;
    const { bot } = this.#world;
    const { guild } = channel;
    const member = guild?.members.get(user.id);
    const permissions = String(permissionsIn(channel, user));
    const actor =
      guild && member
        ? {
            context: InteractionContextType.Guild,
            guild_id: guild.id,
            guild: { id: guild.id, locale: 'en-US', features: [] },
            guild_locale: 'en-US',
            member: { ...memberPayload(guild, member), permissions },
          }
        : { context: InteractionContextType.BotDM, user: userPayload(user) };
    this.#gateway.dispatch(
      'INTERACTION_CREATE',
      {
        ...actor,
        id,
        token,
        type,
        data,
        version: 1,
        application_id: bot.id,
        channel_id: channel.id,
        channel: channelPayload(channel),
        message: message && messagePayload(message, bot),
        // These can look fine to a bot that is not in the server, or not in this private thread.
        app_permissions: String(guild?.commandsOnly ? EVERYONE_ROLE : permissionsIn(channel, bot)),
        locale: user.locale,
        entitlements: [],
        authorizing_integration_owners: { 0: guild?.id ?? '0' },
        attachment_size_limit: MAX_FILE_BYTES,
      },
      guild?.id,
    );
  }
}
