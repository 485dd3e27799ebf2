import { pino } from 'pino';
import { MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { channelDeleted } from '../../src/referee/upkeep/blockage.ts';
import { assemble } from '../../src/runtime/assemble.ts';
import { Store } from '../../src/store/store.ts';
import { diskFull, watched } from './disk.ts';
import { Gateway } from './gateway.ts';
import { Line } from './line.ts';

const INJECTED_ERRORS = ['DiscordAPIError', 'HTTPError', 'DOMException'];
const PAINTING = { png: Buffer.from('picture'), alt: 'A picture' };
/**
 * The first start after a restore writes so much at once that some write is nearly always struck.
 * Left to luck, a storm would spend hours on starts while nobody plays.
 */
const MOST_STRUCK_STARTS = 3;

/** The computer that runs the bot: one process after another, on one database and one clock. */
export class Machine {
  /** How far its clock is from true time. */
  skew = 0;
  diskFullUntil = 0;
  /** In true time. */
  lastFailedWriteAt = 0;
  /** The living process, or null. */
  process = null;
  isConnected = false;
  #world;
  #startsInARow = 0;

  constructor(world) {
    this.#world = world;
  }

  get now() {
    return this.#world.time.now + this.skew;
  }

  boot() {
    this.#world.restores.finishIfDue();
    const self = {};
    this.process = self;
    this.#startsInARow++;
    try {
      this.#start(self);
    } catch (error) {
      // After a restore the bot has to write before it can start.
      if (error.code !== 'SQLITE_FULL') throw error;
      if (this.process === self) this.crash();
    }
  }

  #start(self) {
    const world = this.#world;
    const isDead = () => this.process !== self;
    const strikes = (kind) => this.#startsInARow <= MOST_STRUCK_STARTS && world.strikes(kind);
    const disk = watched(world.sqlite, {
      beforeWrite: ({ savepoints, rollBack }) => {
        const isMidBatch = !isDead() && savepoints > 0;
        if (isMidBatch && strikes('crash in the middle of a batch')) this.crash();
        if (!isDead() && strikes('crash before a commit')) this.crash();
        if (!isDead() && isMidBatch && strikes('disk fills in the middle of a batch')) {
          this.diskFullUntil = world.time.now + world.random.below(3 * SECOND);
          if (world.random.chance(0.5)) rollBack();
          this.#failWrite();
        }
        // The code of a dead process runs on, but it can neither write, send nor log.
        if (isDead()) throw diskFull();
        if (world.time.now < this.diskFullUntil || strikes('failed write')) this.#failWrite();
      },
      afterCommit: () => {
        if (strikes('crash after a commit')) this.crash();
      },
    });
    const store = new Store(disk);
    const log = pino({ level: 'warn' }, { write: (line) => isDead() || this.#checkLog(line) });
    const rest = new Line(world, isDead);
    const bot = assemble({
      store,
      log,
      games: world.games,
      rest,
      findMembers: rest.findMembers,
      painter: { paint: () => this.#paint(isDead) },
      checkBalance: async () => (world.random.chance(0.5) ? null : { games: 1, rates: [] }),
      pressesPerMinute: 120,
      firstDmsPerMinute: 24,
      randomHex: (bytes) => world.randomHex(bytes),
      now: () => this.now,
      elapsed: () => world.time.now,
    });
    if (isDead()) return;
    this.#startsInARow = 0;
    Object.assign(self, bot, { store, rest, gateway: new Gateway(world, log, isDead) });
    world.plant?.(this.process);
    this.#connect();
    bot.courier.start();
  }

  crash() {
    const { time, random } = this.#world;
    const { scheduler, courier } = this.process;
    this.process = null;
    this.isConnected = false;
    scheduler?.stop();
    void courier?.stop();
    // A timer that is firing right now sets its successor, so they are cleared once it is done.
    time.after(0, () => time.clearTimers());
    const downtime = random.chance(0.06) ? random.below(8 * MINUTE) : random.below(5 * SECOND);
    time.after(SECOND + downtime, () => this.boot());
  }

  /** Requests still go out, but nothing comes in until the bot has logged in again. */
  dropGateway(duration) {
    const { process } = this;
    this.isConnected = false;
    process.scheduler.stop();
    this.#world.time.after(duration, () => process.gateway.logIn(() => this.#connect()));
  }

  hearOfDeleted(channelId) {
    if (!this.isConnected) return;
    this.process.referee
      .decide((context) => channelDeleted(context, channelId))
      .catch((error) => error.code === 'SQLITE_FULL' || this.#world.fail(error.stack));
  }

  #failWrite() {
    this.lastFailedWriteAt = this.#world.time.now;
    throw diskFull();
  }

  #connect() {
    this.isConnected = true;
    this.process.scheduler.start();
  }

  async #paint(isDead) {
    const world = this.#world;
    if (isDead() || world.strikes('picture hangs')) await new Promise(() => {});
    await world.time.sleep(100);
    if (isDead()) await new Promise(() => {});
    if (world.strikes('picture fails')) throw new Error('Out of paint');
    return PAINTING;
  }

  #checkLog(line) {
    const { level, error, msg } = JSON.parse(line);
    if (error?.code === 'SQLITE_FULL') return;
    const isExplained =
      !error || INJECTED_ERRORS.includes(error.name) || msg === 'Could not draw a picture';
    if (level > pino.levels.values.warn || !isExplained)
      this.#world.fail(`Unexpected log: ${line}`);
  }
}
