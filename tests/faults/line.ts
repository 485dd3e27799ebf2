import { EventEmitter } from 'node:events';
import { SECOND } from '../../src/engine/time/time.ts';
import { errors, rollCallRoute } from '../support/fake-discord.ts';

const TIME_OUT = 10 * SECOND;
const GLOBAL_LIMIT = 50;
/** Far more than any run of bad luck, and far fewer than a loop makes. */
const MOST_FAILURES_IN_A_ROW = 40;

const never = () => new Promise(() => {});
const timedOut = () => new DOMException('This operation was aborted', 'AbortError');

/** One process's slow and unreliable line to Discord. It also watches that process's manners. */
export class Line extends EventEmitter {
  #world;
  #isDead;
  #startedAt = [];
  #limitedUntil = new Map();
  #failuresInARow = new Map();

  constructor(world, isDead) {
    super();
    this.#world = world;
    this.#isDead = isDead;
  }

  get = (route) => this.#request('get', route, {});
  post = (route, options) => this.#request('post', route, options);
  patch = (route, options) => this.#request('patch', route, options);
  delete = (route) => this.#request('delete', route, {});
  findMembers = (guildId, userIds) => this.post(rollCallRoute(guildId), { body: { userIds } });

  async #request(method, route, options) {
    if (this.#isDead()) return never();
    const request = { method, route, body: options.body };
    const [, resource, id] = route.split('/');
    const isAnswer = resource === 'interactions' || resource === 'webhooks';
    const bucket = `${method} ${resource} ${id}`;
    if (!isAnswer) this.#checkManners(bucket);

    let outcome = {};
    try {
      outcome = { reply: await this.#travel(request, options, isAnswer ? null : bucket) };
      this.#failuresInARow.delete(bucket);
    } catch (error) {
      outcome = { error };
      const failures = (this.#failuresInARow.get(bucket) ?? 0) + 1;
      if (this.#world.time.now >= this.#world.discordDownUntil)
        this.#failuresInARow.set(bucket, failures);
    }
    if (this.#isDead()) return never();
    if (outcome.error) throw outcome.error;
    return outcome.reply;
  }

  /** A request that has left takes effect even if its sender dies meanwhile. */
  async #travel(request, options, bucket) {
    const world = this.#world;
    const { time, random } = world;
    await time.sleep(20 + random.below(200));
    // discord.js waits out the limits of answers itself, and rejects the courier's.
    if (bucket && world.strikes('429')) {
      const wait = 100 + random.below(20 * SECOND);
      if (bucket.includes('channels') && !bucket.includes('dm') && request.method !== 'get') {
        this.#limitedUntil.set(bucket, time.now + wait);
      }
      throw errors.rateLimit(wait, request);
    }
    if (time.now < world.discordDownUntil) throw errors.server(request);
    await this.#misfortune('before', request);
    const reply = await world.reachDiscord(request, options);
    if (!this.#isDead() && world.strikes('crash after a send')) world.machine.crash();
    await this.#misfortune('after', request);
    return reply;
  }

  async #misfortune(when, request) {
    const world = this.#world;
    if (world.strikes(`5xx ${when} the effect`)) throw errors.server(request);
    if (world.strikes(`time-out ${when} the effect`)) {
      await world.time.sleep(TIME_OUT);
      throw timedOut();
    }
  }

  #checkManners(bucket) {
    const world = this.#world;
    const { now } = world.time;
    world.lastRequestAt = now;
    this.#startedAt.push(now);
    if (this.#startedAt.length > GLOBAL_LIMIT && now - this.#startedAt.shift() < SECOND) {
      world.fail('Too fast: more than 50 requests in a second');
    }
    if (now < this.#limitedUntil.get(bucket)) world.fail(`A 429 was not waited out: ${bucket}`);
    if (this.#failuresInARow.get(bucket) > MOST_FAILURES_IN_A_ROW) {
      world.fail(`Retries without end: ${bucket}`);
    }
  }
}
