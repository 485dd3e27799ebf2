import { createHash } from 'node:crypto';
import {
  type APIApplicationCommandOptionChoice,
  type APIChannel,
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  type REST,
  RESTEvents,
  Routes,
} from 'discord.js';
import { SECOND } from '../engine/time/time.ts';
import type { Painting } from '../pictures/painter.ts';
import { type Form, ringsPhones, type Screen } from '../referee/table/screen/screen.ts';
import type { Incoming, SentMenu } from './interactions/incoming.ts';
import { toModal } from './messages/forms.ts';
import { type Message, render, renderEdit } from './messages/render.ts';

export type Rest = Pick<REST, 'get' | 'post' | 'patch' | 'delete' | 'on'>;

export type MessageRequest = 'send' | 'edit' | 'delete';

/** Discord limits each kind of request apart, for each channel. */
export type Bucket = `${MessageRequest} ${string}`;

/** How many more requests a bucket takes, until it is refilled in `resetsIn` milliseconds. */
export interface Budget {
  readonly remaining: number;
  readonly resetsIn: number;
}

const NONCE_LENGTH = 25;
const MESSAGES_PATH = /^\/channels\/([^/]+)\/messages/;
const REQUEST_BY_METHOD: Record<string, MessageRequest | undefined> = {
  POST: 'send',
  PATCH: 'edit',
  DELETE: 'delete',
};

function ephemeral({ body }: Message): Message['body'] {
  return {
    ...body,
    flags: body.flags | MessageFlags.Ephemeral | MessageFlags.SuppressNotifications,
  };
}

/** Every request that a game causes. There is no way here to answer an interaction in public. */
export class DiscordApi {
  /** It goes into every control and nonce, so that none from before a restore works after it. */
  readonly restoreId: string;
  readonly #rest: Rest;

  constructor(rest: Rest, restoreId: string) {
    this.restoreId = restoreId;
    this.#rest = rest;
  }

  /** Calls back with what each answer's headers say of its channel's rate limit. */
  onBudget(listener: (bucket: Bucket, budget: Budget) => void): void {
    this.#rest.on(RESTEvents.Response, ({ method, path }, { headers }) => {
      const request = REQUEST_BY_METHOD[method];
      const channelId = MESSAGES_PATH.exec(path)?.[1];
      if (!request || !channelId) return;
      const remaining = headers.get('x-ratelimit-remaining');
      const resetsIn = Number(headers.get('x-ratelimit-reset-after')) * SECOND;
      if (remaining === null || !(resetsIn > 0)) return;
      listener(`${request} ${channelId}`, { remaining: Number(remaining), resetsIn });
    });
  }

  async reply(to: Incoming, screen: Screen, menu?: SentMenu): Promise<void> {
    const message = render(screen, this.restoreId, { menu });
    const type = InteractionResponseType.ChannelMessageWithSource;
    await this.#respond(to, type, ephemeral(message), message.files);
  }

  /** Replaces the message that was pressed if only the presser can see it, and replies if not. */
  async replace(to: Incoming, screen: Screen): Promise<void> {
    if (to.kind !== 'press' || !to.onPrivateMessage) return this.reply(to, screen);
    const message = renderEdit(screen, this.restoreId);
    await this.#respond(to, InteractionResponseType.UpdateMessage, message.body, message.files);
  }

  /** Acknowledges privately, for an answer that may take longer than three seconds to upload. */
  async defer(to: Incoming): Promise<void> {
    const type = InteractionResponseType.DeferredChannelMessageWithSource;
    await this.#respond(to, type, { flags: MessageFlags.Ephemeral });
  }

  async completeDeferred({ applicationId, token }: Incoming, screen: Screen): Promise<void> {
    const options = { ...renderEdit(screen, this.restoreId), auth: false };
    await this.#rest.patch(Routes.webhookMessage(applicationId, token), options);
  }

  async showForm(to: Incoming, form: Form): Promise<void> {
    await this.#respond(to, InteractionResponseType.Modal, toModal(form, this.restoreId));
  }

  async suggest(to: Incoming, choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.#respond(to, InteractionResponseType.ApplicationCommandAutocompleteResult, {
      choices,
    });
  }

  async followUp(
    { applicationId, token }: Incoming,
    screen: Screen,
    image?: Painting,
  ): Promise<void> {
    const message = render(screen, this.restoreId, { image });
    const options = { body: ephemeral(message), files: message.files, auth: false };
    await this.#rest.post(Routes.webhook(applicationId, token), options);
  }

  /** Returns the message's id. For a few minutes, the same key there returns the same message. */
  async send(
    channelId: string,
    key: string,
    screen: Screen,
    image?: Painting,
    { silent = !ringsPhones(screen) } = {},
  ): Promise<string> {
    const { body, files } = render(screen, this.restoreId, { image });
    // Discord compares nonces by author alone, and a game that has moved needs a message here.
    const hash = createHash('sha1')
      .update(`${channelId}/${key}${this.restoreId}`)
      .digest('base64url');
    const nonce = hash.slice(0, NONCE_LENGTH);
    const flags = silent ? body.flags | MessageFlags.SuppressNotifications : body.flags;
    const options = { body: { ...body, flags, nonce, enforce_nonce: true }, files };
    return ((await this.#rest.post(Routes.channelMessages(channelId), options)) as APIMessage).id;
  }

  async edit(channelId: string, messageId: string, screen: Screen): Promise<void> {
    const { body } = renderEdit(screen, this.restoreId);
    await this.#rest.patch(Routes.channelMessage(channelId, messageId), { body });
  }

  /** For the bot's own messages this takes no permission beyond seeing the channel. */
  async delete(channelId: string, messageId: string): Promise<void> {
    await this.#rest.delete(Routes.channelMessage(channelId, messageId));
  }

  async fetchMessage(channelId: string, messageId: string): Promise<void> {
    await this.#rest.get(Routes.channelMessage(channelId, messageId));
  }

  async fetchChannel(channelId: string, signal?: AbortSignal): Promise<APIChannel> {
    return (await this.#rest.get(Routes.channel(channelId), { signal })) as APIChannel;
  }

  async openDm(userId: string): Promise<string> {
    const options = { body: { recipient_id: userId } };
    return ((await this.#rest.post(Routes.userChannels(), options)) as APIChannel).id;
  }

  async fetchMember(guildId: string, userId: string): Promise<void> {
    await this.#rest.get(Routes.guildMember(guildId, userId));
  }

  async #respond(
    { request, token }: Incoming,
    type: InteractionResponseType,
    data: object,
    files?: RawFile[],
  ): Promise<void> {
    const route = Routes.interactionCallback(request.id, token);
    await this.#rest.post(route, { body: { type, data }, files, auth: false });
  }
}
