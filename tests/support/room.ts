import { createHash } from 'node:crypto';
import { pino } from 'pino';
import { games as allGames } from '../../src/games/index.ts';
import { noReply } from '../../src/referee/table/action.ts';
import { assemble } from '../../src/runtime/assemble.ts';
import { openStore } from '../../src/store/open.ts';
import { FakeDiscord } from './fake-discord.ts';
import { CHANNEL, GUILD, Guest } from './room-guest.ts';
import { RoomPermissions } from './room-permissions.ts';
import { NOON_MONDAY } from './rules-table.ts';

export { CHANNEL, GUILD };

/** Longer than any of the courier's own pacing, and shorter than any back-off. */
const A_MOMENT = 250;

/** It paints what it was asked to, so that tests can compare pictures without drawing them. */
const honestPainter = {
  paint: async (request) => ({ png: Buffer.from(JSON.stringify(request)), alt: 'A picture' }),
};

/** A reminder has `My card` too. */
export const isBoard = ({ buttons }) =>
  buttons.includes('Join') || (buttons.includes('My card') && buttons.includes('Wait for a seat'));

/** Playing the games for real takes a second. */
const evenBalance = async () => ({ games: 400, rates: [{ side: null, share: 1, margin: 0 }] });

/** The whole bot below the network, on a clock that the test moves. The same seed replays it. */
export class Room {
  now = NOON_MONDAY;
  elapsed = 0;
  discord = new FakeDiscord(() => this.now);
  /** Every log line, at the most verbose level. */
  logs = [];
  log = pino({ level: 'trace' }, { write: (line) => this.logs.push(line) });
  permissions = new RoomPermissions(this.discord);
  threads = new Set();
  /** By channel id: what the bot is said to lack there. */
  botLacks = new Map();

  #options;
  #lastId = 0;
  #secrets = 0;

  /** Options: `games`, `seed`, `databasePath`, `painter`, `checkBalance`, `pressesPerMinute`, `firstDmsPerMinute`, `now`. */
  constructor(options = {}) {
    this.#options = options;
    this.games = options.games ?? allGames;
    this.now = options.now ?? this.now;
    this.store = openStore(options.databasePath ?? ':memory:');
    this.reboot();
  }

  nextId() {
    return String(100_000_000_000_000_000n + BigInt(++this.#lastId));
  }

  /** `moderator` is true for every channel, or a list of channel ids. */
  person(name, { moderator = false, username = 'someone' } = {}) {
    return new Guest(this, { id: this.nextId(), name, username }, moderator);
  }

  people(...names) {
    return names.map((name) => this.person(name));
  }

  /** The public messages that stand in a channel, oldest first. */
  channel(channelId = CHANNEL) {
    return [...this.discord.messages.values()].filter(
      (seen) => seen.channelId === channelId && seen.onlyFor === undefined,
    );
  }

  /** All the public text of a channel. */
  said(channelId = CHANNEL) {
    return this.channel(channelId)
      .map(({ text }) => text)
      .join('\n');
  }

  board(channelId = CHANNEL) {
    return this.channel(channelId).findLast(isBoard);
  }

  /** The open table in a channel, for tests that need to know a secret. */
  table(channelId = CHANNEL) {
    const gameId = this.store.games.openIn(channelId);
    return gameId && this.tables.get(gameId);
  }

  /** Lets the courier send all that it will without a back-off. Returns its next wait. */
  async deliver() {
    for (let idleRounds = 0; ; this.elapsed += A_MOMENT) {
      const wait = this.courier.dispatch();
      const worked = await this.courier.settled();
      idleRounds = worked ? 0 : idleRounds + 1;
      if (!worked && (wait === null || wait > A_MOMENT || idleRounds > 1)) return wait;
    }
  }

  /** Time passes with the bot running: each deadline and each retry happens on time. */
  async pass(duration) {
    const end = this.now + duration;
    for (;;) {
      await this.wakeGames();
      const retryIn = (await this.deliver()) ?? Number.POSITIVE_INFINITY;
      const wakeAt = this.store.games.nextWake() ?? Number.POSITIVE_INFINITY;
      if (this.now >= end && wakeAt > end) return;
      this.skip(Math.max(0, Math.min(end, wakeAt, this.now + Math.ceil(retryIn)) - this.now));
    }
  }

  /** Does what is due, and sends nothing. */
  async wakeGames() {
    while ((await this.scheduler.work()) === 0);
  }

  /** For a test that has changed rows behind the bot's back. Erasing a server empties the cache. */
  dropCachedTables() {
    return this.referee.decide(() => noReply([{ type: 'erase-server', guildId: 'none' }]));
  }

  /** Runs one of the referee's actions, as an event from Discord would. */
  decide(action, ...values) {
    return this.referee.decide((context) => action(context, ...values));
  }

  /** Moves the clock with the bot running, but before its scheduler has noticed. */
  skip(duration) {
    this.now += duration;
    this.elapsed += duration;
    this.store.heartbeat.save(this.now);
  }

  /** Loses all that the process had in memory, and comes back `after` some time. */
  async restart({ after = 0 } = {}) {
    this.now += after;
    if (this.#options.databasePath) {
      this.store.sqlite.close();
      this.store = openStore(this.#options.databasePath);
    }
    this.reboot();
    await this.pass(0);
  }

  /** Builds the bot anew on the same store. */
  reboot() {
    const { seed = 'room', painter = honestPainter } = this.#options;
    this.randomHex ??= (bytes) =>
      createHash('sha256')
        .update(`${seed}/${this.#secrets++}`)
        .digest('hex')
        .slice(0, bytes * 2);
    this.discord.removeAllListeners();
    const bot = assemble({
      store: this.store,
      games: this.games,
      painter,
      checkBalance: this.#options.checkBalance ?? evenBalance,
      randomHex: (bytes) => this.randomHex(bytes),
      log: this.log,
      rest: this.discord,
      findMembers: this.discord.findMembers,
      pressesPerMinute: this.#options.pressesPerMinute ?? Number.POSITIVE_INFINITY,
      firstDmsPerMinute: this.#options.firstDmsPerMinute ?? Number.POSITIVE_INFINITY,
      now: () => this.now,
      elapsed: () => this.elapsed,
    });
    Object.assign(this, bot);
  }
}
