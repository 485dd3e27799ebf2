import { EventEmitter } from 'node:events';
import { DiscordAPIError, HTTPError, RateLimitError } from 'discord.js';
import { Kind } from '../../src/demo/stand-in/chat/component-kinds.ts';
import { controlsOf, textsOf } from '../../src/demo/stand-in/chat/component-tree.ts';
import {
  flagChangeProblems,
  messageProblems,
} from '../../src/demo/stand-in/chat/message-limits.ts';
import { notificationOf } from '../../src/demo/stand-in/chat/notification-preview.ts';
import { NONCE_LIFETIME } from '../../src/demo/stand-in/facts.ts';
import { Quarantine } from '../../src/demo/stand-in/rest/quarantine.ts';
import { decodeControl } from '../../src/discord/messages/ids.ts';
import { withEnglishLabels } from './english-labels.ts';

const ANSWERS = { 4: 'reply', 5: 'defer', 7: 'replace', 8: 'suggest', 9: 'form' };

/** The errors that discord.js throws, holding the request body as its own do. */
export const errors = {
  api: (code, status, { method, route, body }) =>
    new DiscordAPIError({ code, message: 'Refused' }, code, status, method, route, { body }),
  server: ({ method, route, body }) => new HTTPError(503, 'Unavailable', method, route, { body }),
  rateLimit: (retryAfter, { method, route }) =>
    new RateLimitError({ retryAfter, timeToReset: retryAfter, method, route, url: route }),
};

export const dmChannelOf = (userId) => `dm${userId}`;

/** A roll call goes over the gateway. Here it has a route, so that it meets the same faults as a request. */
export const rollCallRoute = (guildId) => `/guilds/${guildId}/members/roll-call`;

export const textOf = (body) => body.content ?? textsOf(body.components ?? []).join('\n');

function read(body, files = []) {
  const controls = controlsOf(body.components ?? [])
    .filter(({ disabled }) => !disabled)
    .map(withEnglishLabels);
  return {
    body,
    files,
    text: textOf(body),
    pinged: body.allowed_mentions?.users ?? [],
    controls,
    buttons: controls.filter(({ type }) => type === Kind.button).map(({ label }) => label),
    menus: controls.filter(({ type }) => type === Kind.select),
  };
}

/**
 * Takes the place of discord.js's REST client, with no network, for bulk play. It receives the
 * bot's real request bodies and holds them to the stand-in's limits.
 */
export class FakeDiscord extends EventEmitter {
  /** Everything that took effect, in order. `onlyFor` marks what one person alone could see. */
  sent = [];
  /** Every request, including those that failed. */
  requests = [];
  violations = [];
  /** The messages that stand, each as its latest version, oldest first. */
  messages = new Map();
  /** By channel id: the error code with which every request there fails. */
  brokenChannels = new Map();
  archivedThreads = new Set();
  closedDms = new Set();
  leftServer = new Set();
  quarantine = new Quarantine();
  /** Replace it to inject faults. Calling `perform` makes the request take effect. */
  intercept = (_request, perform) => perform();

  #now;
  #interactions = new Map();
  #nonces = new Map();
  #lastId = 0;

  constructor(now) {
    super();
    this.#now = now;
  }

  get = (route) => this.#request('GET', route, {});
  post = (route, options) => this.#request('POST', route, options);
  patch = (route, options) => this.#request('PATCH', route, options);
  delete = (route) => this.#request('DELETE', route, {});
  findMembers = (guildId, userIds) => this.post(rollCallRoute(guildId), { body: { userIds } });

  /** Announces an interaction, and returns the list that its answers will go into. */
  expect(token, { userId, channelId, message }) {
    const interaction = { userId, channelId, message, answers: [] };
    if (!this.#interactions.has(token)) this.#interactions.set(token, interaction);
    return this.#interactions.get(token).answers;
  }

  async #request(method, route, { body, files }) {
    const request = { method, route, body: body && JSON.parse(JSON.stringify(body)), files };
    this.requests.push(request);
    await null;
    return this.intercept(request, () => this.#perform(request));
  }

  #perform(request) {
    const [, resource, id, part, partId] = request.route.split('/');
    if (resource === 'interactions') return this.#answer(request, part);
    if (resource === 'webhooks' && request.method === 'PATCH') return this.#complete(request, part);
    if (resource === 'webhooks') return this.#show(request, part, 'follow-up', request.body);
    if (resource === 'users') this.#refuseIfQuarantined(request, request.body.recipient_id);
    if (resource === 'users') return { id: dmChannelOf(request.body.recipient_id) };
    if (request.route === rollCallRoute(id))
      return request.body.userIds.filter((userId) => !this.leftServer.has(userId));
    if (resource === 'guilds') {
      if (this.leftServer.has(partId)) throw errors.api(10007, 404, request);
      return {};
    }
    const broken = this.brokenChannels.get(id);
    if (broken) throw errors.api(broken, broken === 10003 ? 404 : 403, request);
    return request.method === 'POST' ? this.#send(request, id) : this.#touch(request, id, partId);
  }

  #answer(request, token) {
    const { type, data } = request.body;
    const { answers, userId, channelId } = this.#interactions.get(token);
    if (answers.length > 0) throw errors.api(40060, 400, request);
    if (type === 4 || type === 7) return this.#show(request, token, ANSWERS[type], data);
    const seen = { kind: ANSWERS[type], channelId, onlyFor: userId, at: this.#now(), body: data };
    answers.push(seen);
    this.sent.push(seen);
  }

  /** The edit of a deferred answer takes its place, and is as private as the deferral was. */
  #complete(request, token) {
    const { answers, userId, channelId } = this.#interactions.get(token);
    const [first] = answers;
    if (first.kind === 'defer' && (first.body.flags & 64) === 0)
      this.violations.push('An interaction was answered in public');
    const about = { id: first.id ?? this.#newId(), kind: 'reply', channelId, onlyFor: userId };
    answers[0] = this.#record(about, this.#edited(about.id, request), request.files);
  }

  #show(request, token, kind, body) {
    const { answers, userId, channelId, message } = this.#interactions.get(token);
    const isPrivate = kind === 'replace' ? message?.onlyFor === userId : (body.flags & 64) !== 0;
    if (!isPrivate) this.violations.push('An interaction was answered in public');
    const id = kind === 'replace' ? message.id : this.#newId();
    const shown = this.#edited(id, request, body);
    answers.push(this.#record({ id, kind, channelId, onlyFor: userId }, shown, request.files));
  }

  #send(request, channelId) {
    const onlyFor = channelId.startsWith('dm') ? channelId.slice(2) : undefined;
    if (this.closedDms.has(onlyFor)) throw errors.api(50007, 403, request);
    if (this.leftServer.has(onlyFor)) throw errors.api(50278, 403, request);
    if (onlyFor) this.#refuseIfQuarantined(request, onlyFor);
    if (onlyFor) this.quarantine.noteDm(onlyFor, this.#now(), { watched: false });

    const { nonce, enforce_nonce: enforced } = request.body;
    const earlier = this.#nonces.get(`${channelId}/${nonce}`);
    if (enforced && earlier && this.#now() - earlier.at < NONCE_LIFETIME) {
      if (!this.messages.has(earlier.id)) throw errors.api(10008, 404, request);
      return { id: earlier.id };
    }
    this.archivedThreads.delete(channelId);
    const notification = notificationOf(request.body);
    if (notification?.preview === '') this.violations.push('A blank notification was sent');
    const about = { id: this.#newId(), kind: 'send', channelId, onlyFor, notification };
    const seen = this.#record(about, request.body, request.files);
    this.#nonces.set(`${channelId}/${nonce}`, seen);
    return { id: seen.id };
  }

  #refuseIfQuarantined(request, userId) {
    if (this.quarantine.refuses(userId)) throw errors.api(20026, 403, request);
  }

  #touch(request, channelId, id) {
    if (this.messages.get(id)?.channelId !== channelId) throw errors.api(10008, 404, request);
    if (request.method === 'GET') return { id };
    if (request.method === 'DELETE') return this.#delete(channelId, id);
    if (this.archivedThreads.has(channelId)) throw errors.api(50083, 400, request);
    const { onlyFor } = this.messages.get(id);
    this.#record(
      { id, kind: 'edit', channelId, onlyFor },
      this.#edited(id, request),
      request.files,
    );
    return { id };
  }

  /** An edit keeps what it does not mention, and is refused if the two together break a rule. */
  #edited(id, request, body = request.body) {
    if (!this.messages.has(id)) return body;
    const { content, components, flags } = this.messages.get(id).body;
    const after = { content, components, flags, ...body };
    const problems = [...flagChangeProblems(flags, after.flags), ...messageProblems(after)];
    this.violations.push(...problems);
    if (problems.length > 0) throw errors.api(50035, 400, request);
    return after;
  }

  /** People see a message go, so it is in their transcripts. An archived thread allows it. */
  #delete(channelId, id) {
    this.messages.delete(id);
    this.sent.push({ id, kind: 'delete', channelId, at: this.#now(), ...read({}) });
  }

  #record(about, body, files) {
    this.violations.push(...messageProblems(body));
    const seen = { ...about, at: this.#now(), ...read(body, files) };
    for (const { custom_id: id } of seen.controls) {
      if (id && !decodeControl(id)) this.violations.push(`No buttons.ts declares ${id}`);
    }
    this.sent.push(seen);
    this.messages.set(seen.id, seen);
    return seen;
  }

  #newId() {
    return `m${++this.#lastId}`;
  }
}
