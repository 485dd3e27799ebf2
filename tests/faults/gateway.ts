import { WebSocketShard, WebSocketShardEvents } from '@discordjs/ws';
import { DAY, MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { LoginRation } from '../../src/runtime/login.ts';
import { errors } from '../support/fake-discord.ts';

const DAILY_LOGINS = 1000;

/**
 * One process's logins after its first: the bot's own ration, driven by the library's own `identify`.
 * Only the socket and Discord's count are simulated.
 */
export class Gateway {
  #world;
  #isDead;
  #count;

  constructor(world, log, isDead) {
    const { time, random } = world;
    this.#world = world;
    this.#isDead = isDead;
    // As if restarts had used up most of a day that is nearly over, or hardly any of it.
    this.#count = {
      remaining: random.pick([1, 2, DAILY_LOGINS]),
      resetsAt: time.now + random.below(MINUTE),
    };
    this.ration = new LoginRation({
      askDiscord: () => this.countLogins(),
      // The library's pace reads the real clock.
      pace: { waitForIdentify() {} },
      sleep: (duration, signal) =>
        new Promise((resolve, reject) => {
          time.after(duration, resolve);
          signal.addEventListener('abort', reject);
        }),
      log,
    });
    this.ration.note(this.#answer());
  }

  /** `GET /gateway/bot`. */
  async countLogins() {
    const world = this.#world;
    const hangs = world.strikes('count of logins hangs');
    await world.time.sleep(world.random.below(hangs ? MINUTE : 200));
    if (world.time.now < world.discordDownUntil || world.strikes('count of logins fails'))
      throw errors.server({ method: 'GET', route: '/gateway/bot' });
    return this.#answer();
  }

  logIn(onReady) {
    const world = this.#world;
    const waitForIdentify = (id, signal) => this.ration.waitForIdentify(id, signal);
    const shard = new WebSocketShard({ options: {}, waitForIdentify }, 0);
    let connection = null;
    const reconnect = async () => {
      if (this.#isDead()) return;
      shard.emit(WebSocketShardEvents.Closed, {});
      const opened = { hasLogin: false };
      connection = opened;
      // Discord hangs up on a connection that has not logged in.
      world.time.after(SECOND + world.random.below(20 * SECOND), () => {
        if (connection === opened && !opened.hasLogin) void reconnect();
      });
      await shard.identify();
    };
    const identified = () => {
      if (this.#isDead()) return;
      if (connection.hasLogin) world.fail('Two logins on one connection, which Discord closes');
      if (--this.#today().remaining === 0) world.fail('The last login of the day was used');
      connection.hasLogin = true;
      onReady();
    };
    Object.assign(shard, { destroy: reconnect, send: identified, waitForEvent() {} });
    void reconnect();
  }

  #today() {
    const { now } = this.#world.time;
    if (now >= this.#count.resetsAt) this.#count = { remaining: DAILY_LOGINS, resetsAt: now + DAY };
    return this.#count;
  }

  #answer() {
    const { remaining, resetsAt } = this.#today();
    const reset_after = resetsAt - this.#world.time.now;
    return { session_start_limit: { total: DAILY_LOGINS, remaining, reset_after } };
  }
}
