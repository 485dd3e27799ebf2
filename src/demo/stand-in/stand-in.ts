import { randomUUID } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import { closeServer, listenOnLoopback } from '../loopback.ts';
import type { Modal } from './chat/components.ts';
import { type Fields, forgedUse, honestUse, submission } from './chat/controls.ts';
import { type Change, Messages } from './chat/messages.ts';
import { Notifications } from './chat/notifications.ts';
import { Selections } from './chat/selections.ts';
import { Clock } from './clock.ts';
import { Gateway, type MemberRequest } from './gateway.ts';
import { type Interaction, Interactions, TOKEN_LIFETIME } from './interactions.ts';
import type { Channel, Message, User } from './model.ts';
import { applicationPayload, guildPayload, memberPayload, userPayload } from './payloads.ts';
import { Faults, type LoggedRequest } from './rest/faults.ts';
import { Latency } from './rest/latency.ts';
import { Quarantine } from './rest/quarantine.ts';
import { RateLimiter } from './rest/rate-limiter.ts';
import { restListener, type SchemaCheck } from './rest/rest.ts';
import type { Conditions } from './rest/route.ts';
import { Commands, type Invocation } from './slash/commands.ts';
import { World } from './world.ts';

const SWEEP_INTERVAL = 10_000;

/** Latency and rate limits are on unless they are turned off. */
export interface StandInOptions extends Partial<Conditions> {
  botName?: string;
  /** Decides the delay of each request. */
  seed?: number;
  /** Off for benchmarks: `requests` stays empty. */
  logRequests?: boolean;
  /** Off for benchmarks: ephemeral messages are not kept, and tokens last only ten seconds. */
  keepEphemeral?: boolean;
  /** A further check of every request body. */
  schemaCheck?: SchemaCheck;
}

/** A small, strict Discord on loopback, for one bot. */
export class StandIn {
  /** For `DISCORD_API_URL`. */
  readonly apiUrl: string;
  readonly gatewayUrl: string;
  readonly token: string;
  /** Every breach of Discord's rules by the bot. */
  readonly violations: string[] = [];
  readonly requests: LoggedRequest[] = [];
  readonly clock = new Clock();
  readonly conditions: Conditions;
  readonly limiter = new RateLimiter();
  readonly quarantine = new Quarantine();
  readonly selections = new Selections();
  readonly faults = new Faults();
  readonly world: World;
  readonly gateway: Gateway;
  readonly messages: Messages;
  readonly notifications: Notifications;
  readonly commands: Commands;
  readonly interactions: Interactions;
  readonly #server: Server;
  readonly #latency: Latency;
  readonly #sweeper: NodeJS.Timeout;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    // Longer than a client keeps an idle connection, so that it never reuses a closing one.
    const server = createServer({ keepAliveTimeout: 60_000 });
    return new StandIn(server, await listenOnLoopback(server, 0), options);
  }

  private constructor(server: Server, port: number, options: StandInOptions) {
    const { botName = 'Bot', logRequests = true, keepEphemeral = true } = options;
    const { latency = true, rateLimits = true, seed = 1, schemaCheck } = options;
    this.conditions = { latency, rateLimits };
    this.#server = server;
    this.#latency = new Latency(seed);
    this.apiUrl = `http://127.0.0.1:${port}/api`;
    this.gatewayUrl = `ws://127.0.0.1:${port}`;
    this.world = new World(this.clock, botName, (...event) => this.gateway.dispatch(...event));
    // As on Discord, the token begins with the bot's id.
    this.token = `${Buffer.from(this.world.bot.id).toString('base64url')}.standin.${randomUUID()}`;
    this.gateway = new Gateway(server, {
      token: this.token,
      greeting: (sessionId, hasServer) => this.#greeting(sessionId, hasServer),
      answerAboutMembers: (request) => this.#answerAboutMembers(request),
      violation: (breach) => this.violations.push(`gateway: ${breach}`),
    });
    this.messages = new Messages(this.clock, keepEphemeral);
    this.notifications = new Notifications(this.world);
    this.messages.on('change', (change, message) => this.#reachPeople(change, message));
    this.commands = new Commands(this.world, this.clock);
    this.interactions = new Interactions(this.world, this.gateway, this.clock);
    server.on('request', restListener(this, { logRequests, schemaCheck, latency: this.#latency }));
    this.#sweeper = setInterval(() => {
      this.messages.forgetOldNonces();
      this.interactions.forgetOlderThan(keepEphemeral ? TOKEN_LIFETIME : SWEEP_INTERVAL);
    }, SWEEP_INTERVAL).unref();
  }

  /** A person runs a slash command, or with `focused` asks for autocomplete. */
  command(user: User, channel: Channel, invocation: Invocation): Interaction {
    return this.interactions.start(this.commands.invoke(user, channel, invocation));
  }

  /** A person presses a button, or picks `values` from a menu. */
  use(user: User, message: Message, customId: string, values?: string[]): Interaction {
    const act = honestUse(user, message, customId, values);
    if (values) this.selections.refuseRepeat(user, message, customId, values);
    const interaction = this.interactions.start(act);
    if (values) this.selections.remember(user, message, customId, values);
    return interaction;
  }

  /** Like `use`, from an altered or out-of-date app: any id and any values. */
  forge(user: User, message: Message, customId: string, values?: string[]): Interaction {
    return this.interactions.start(forgedUse(user, message, customId, values));
  }

  submit(opener: Interaction, modal: Modal, fields: Fields): Interaction {
    return this.interactions.start(submission(opener.act, modal, fields));
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.gateway.close();
    await closeServer(this.#server);
  }

  #reachPeople(change: Change, message: Message): void {
    if (change === 'delete') return;
    // A ping, even one edited in, brings a person into a private thread.
    for (const id of message.onlyFor ? [] : message.pinged) {
      const member = message.channel.guild?.members.get(id);
      if (member) this.world.addToThread(message.channel, member.user);
    }
    if (change === 'create') this.notifications.record(message);
    else this.selections.forget(message);
  }

  /** The answer takes as long as a request's. A server that the bot is not in gives none. */
  #answerAboutMembers({ guild_id, user_ids, nonce }: MemberRequest): void {
    const guild = this.world.guilds.get(guild_id);
    if (!guild?.members.has(this.world.bot.id)) return;
    const members = user_ids.flatMap((id) => guild.members.get(id) ?? []);
    const chunk = {
      guild_id,
      nonce,
      chunk_index: 0,
      chunk_count: 1,
      members: members.map((member) => memberPayload(guild, member)),
      not_found: user_ids.filter((id) => !guild.members.has(id)),
    };
    const { before = 0, after = 0 } = this.conditions.latency ? this.#latency.next() : {};
    setTimeout(() => this.gateway.dispatch('GUILD_MEMBERS_CHUNK', chunk, guild_id), before + after);
  }

  #greeting(sessionId: string, hasServer: (guildId: string) => boolean): [string, object][] {
    const { bot, application } = this.world;
    const guilds = [...bot.guilds].filter(({ id }) => hasServer(id));
    const ready = {
      v: 10,
      user: userPayload(bot),
      application: applicationPayload(bot, application),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: sessionId,
      resume_gateway_url: this.gatewayUrl,
    };
    return [
      ['READY', ready],
      ...guilds.map((guild): [string, object] => ['GUILD_CREATE', guildPayload(guild, bot)]),
    ];
  }
}
