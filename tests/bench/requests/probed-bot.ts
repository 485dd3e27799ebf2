import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { MINUTE } from '../../../src/engine/time/time.ts';
import { UPKEEP_INTERVAL } from '../../../src/runtime/upkeep.ts';
import { PACKAGE_ROOT } from '../../../src/support/package-root.ts';
import { systemTime } from './clocks.ts';

export const WITH_PROBE = {
  flags: ['--import', pathToFileURL(join(PACKAGE_ROOT, 'dist/bench/requests/probe.js')).href],
  env: { UPKEEP_INTERVAL: String(UPKEEP_INTERVAL) },
  stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
};

export const GIVE_UP_AFTER = 10 * MINUTE;
const POLL_INTERVAL = 25;
/** The bot is idle once it has sent nothing for this long, and worked for only a share of it. */
const QUIET_FOR = 100;
const IDLE_SHARE = 0.15;
const ERROR_LEVEL = 50;

/** The bot's process, as seen through its probe and its log. */
export class ProbedBot {
  logs = [];
  #child;
  #discord;
  #ended = new AbortController();

  constructor(child, discord) {
    this.#child = child;
    this.#discord = discord;
    child.once('exit', () => this.#ended.abort(new Error('The bot has stopped.')));
    createInterface(child.stdout).on('line', (line) => this.logs.push(JSON.parse(line)));
  }

  /** One at a time. */
  async ask(call, ...values) {
    this.#child.send({ call, values });
    const [{ result }] = await once(this.#child, 'message', { signal: this.#ended.signal });
    return result;
  }

  /** The refusals and errors since the last look. */
  async takeProblems() {
    const errors = this.logs.splice(0).filter(({ level }) => level >= ERROR_LEVEL);
    return [...(await this.ask('takeRefusals')), ...errors.map((line) => JSON.stringify(line))];
  }

  /** Unlike a journey's wait, it outlasts the slowest chore. */
  async until(what, isSo) {
    const deadline = systemTime() + GIVE_UP_AFTER;
    while (!(await isSo())) {
      if (systemTime() > deadline) throw new Error(`Gave up waiting for ${what}.`);
      await sleep(POLL_INTERVAL, undefined, { signal: this.#ended.signal });
    }
  }

  /** Resolves with the time at which the bot fell idle. */
  async idle() {
    const readings = [];
    let earlier = null;
    await this.until('the bot to be idle', async () => {
      const work = await this.ask('work');
      const now = { work, at: systemTime(), requests: this.#discord.requests.length };
      readings.push(now);
      earlier = readings.findLast(({ at }) => now.at - at >= QUIET_FOR);
      return (
        earlier?.requests === now.requests &&
        work.every((time, index) => time - earlier.work[index] < IDLE_SHARE * QUIET_FOR)
      );
    });
    return earlier.at;
  }
}
