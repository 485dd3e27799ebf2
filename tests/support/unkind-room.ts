import { LATENCY } from '../../src/demo/stand-in/facts.ts';
import { RateLimiter } from '../../src/demo/stand-in/rest/rate-limiter.ts';
import { Random } from '../../src/engine/random.ts';
import { Timeline } from '../faults/timeline.ts';
import { errors } from './fake-discord.ts';
import { Room } from './room.ts';

/** A room whose Discord is slow and has its limits. The bot runs on its own timers, in simulated time. */
class UnkindRoom extends Room {
  time = new Timeline();
  limiter = new RateLimiter();
  #random = new Random('latency', 'unkind');

  constructor(options) {
    super({ firstDmsPerMinute: 24, ...options });
    for (const clock of ['now', 'elapsed']) {
      Object.defineProperty(this, clock, { get: () => this.time.now });
    }
    this.discord.intercept = (request, perform) => this.#travel(request, perform);
  }

  /** Nobody waits for the mail: it comes when it comes. */
  async deliver() {}

  pass(duration) {
    return this.time.sleep(duration);
  }

  /** Resolves with the first truthy value of `find`, looking for ten minutes at most. */
  async until(find) {
    for (let waited = 0; waited < 600_000; waited += 20) {
      const found = find();
      if (found) return found;
      await this.pass(20);
    }
    throw new Error(`It never came to pass: ${find}`);
  }

  boardWith(pattern, channelId) {
    return this.until(() => {
      const board = this.board(channelId);
      return pattern.test(board?.text ?? '') && board;
    });
  }

  async #travel(request, perform) {
    const { method, route: path } = request;
    const oneWay = (LATENCY.min + this.#random.below(LATENCY.max - LATENCY.min)) / 2;
    await this.pass(oneWay);
    const verdict = this.limiter.admit({ method, path }, this.now);
    try {
      if (!verdict.allowed) throw errors.rateLimit(verdict.retryAfterMs, request);
      return perform();
    } finally {
      await this.pass(oneWay);
      this.discord.emit('response', { method, path }, { headers: new Headers(verdict.headers) });
    }
  }
}

/** Runs `story` in such a room. */
export function inUnkindRoom(story, options = {}) {
  const room = new UnkindRoom(options);
  return room.time.run(async () => {
    room.scheduler.start();
    room.courier.start();
    await story(room);
    room.scheduler.stop();
    await room.courier.stop();
  });
}

/** Opens a lobby, has everybody join at once, and resolves with the board that lists them. */
export async function rushLobby(host, gameId, players, options) {
  const { room, channelId } = host;
  await host.command(`/play ${gameId}`, options);
  const lobby = await room.boardWith(/Hosted by/, channelId);
  await Promise.all(players.map((player) => player.press('Join', lobby)));
  return lobby;
}
