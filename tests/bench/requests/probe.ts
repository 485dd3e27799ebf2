// Preloaded into the bot's process, where it answers the calls of `ProbedBot`.

import { isMainThread } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { processorTime, systemTime } from './clocks.ts';

const TICK = 1;
/** A shorter gap between two ticks is the timer's own. */
const SHORTEST_HOLD = 1.5;

const built = (module) => import(new URL(`../../src/${module}.js`, import.meta.url).href);

function watchEventLoop() {
  const holds = [];
  let last = { at: systemTime(), used: processorTime() };
  const tick = () => {
    const now = { at: systemTime(), used: processorTime() };
    const hold = now.at - last.at;
    const computing = Math.min(hold, now.used - last.used);
    if (hold > SHORTEST_HOLD) holds.push({ endedAt: now.at, hold, computing });
    last = now;
  };
  setInterval(tick, TICK).unref();
  return {
    takeHolds: () => holds.splice(0),
    /** The probe's own work is no hold of the bot's. */
    uncounted(work) {
      tick();
      const result = work();
      last = { at: systemTime(), used: processorTime() };
      return result;
    },
  };
}

/** On the bot's own thread, a statement cannot meet one of its transactions. */
function query(text, ...values) {
  const sqlite = new Sqlite(process.env.DATABASE_PATH);
  try {
    const statement = sqlite.prepare(text);
    return statement.reader ? statement.pluck().get(...values) : statement.run(...values).changes;
  } finally {
    sqlite.close();
  }
}

/** The clock carries on from where the seeding left it, however long ago that was. */
function takeOverClock() {
  const realNow = Date.now;
  let offset = Number(query("select value from marks where name = 'alive-at'")) - realNow();
  Date.now = () => realNow() + offset;
  return (duration) => {
    offset += duration;
  };
}

/** The upkeep runs when it is asked to, and so never during something else. */
function takeOverUpkeep() {
  const { setInterval: realSetInterval } = globalThis;
  const rounds = [];
  globalThis.setInterval = (work, interval, ...rest) => {
    if (interval !== Number(process.env.UPKEEP_INTERVAL))
      return realSetInterval(work, interval, ...rest);
    rounds.push(work);
    return realSetInterval(() => undefined, interval);
  };
  return function runUpkeep() {
    if (rounds.length === 0) throw new Error('The upkeep has set no interval.');
    for (const round of rounds) setImmediate(round);
  };
}

/** On Discord a refusal looks like any other answer. */
async function watchRefusals() {
  const { Refusal } = await built('referee/table/request');
  const refusals = [];
  class Noted extends Error {
    constructor(message) {
      super(message);
      refusals.push(message);
    }
  }
  Object.setPrototypeOf(Refusal, Noted);
  return () => refusals.splice(0);
}

/** Returns a way to note a beat of the bot's own heartbeat. */
async function takeOverHeartbeat() {
  const { Heartbeat } = await built('store/clock/heartbeat');
  const { note } = Heartbeat.prototype;
  let beat = null;
  Heartbeat.prototype.note = function (at) {
    beat = () => this.note(Date.now());
    note.call(this, at);
  };
  return () => beat();
}

async function serve() {
  const beat = await takeOverHeartbeat();
  const jump = takeOverClock();
  const { takeHolds, uncounted } = watchEventLoop();
  const calls = {
    takeHolds,
    takeRefusals: await watchRefusals(),
    runUpkeep: takeOverUpkeep(),
    query,
    jump,
    now: () => Date.now(),
    /** With the heartbeat, so that it is no outage. */
    pass(duration) {
      jump(duration);
      beat();
    },
    /** The first has the painter's thread, and the second the waits for the disk. */
    work: () => [processorTime(), performance.eventLoopUtilization().active],
  };
  process.on('message', ({ call, values }) => {
    process.send({ result: uncounted(() => calls[call](...values)) });
  });
  process.on('disconnect', () => process.exit(1));
  process.channel.unref();
}

// The painter's thread inherits the preload.
if (isMainThread) await serve();
