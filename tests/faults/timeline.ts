import { performance } from 'node:perf_hooks';
import { NOON_MONDAY } from '../support/rules-table.ts';

const BUSY_LOOP = 40;

/** Simulated time. While it is installed, the bot's own timers run on it. */
export class Timeline {
  /** True time, which is also Discord's. */
  now = NOON_MONDAY;
  /** Latest first, so that the next one is popped from the end. */
  #events = [];
  #timers = new Set();

  after(delay, run) {
    const event = { at: this.now + Math.max(0, Math.ceil(delay)), run };
    this.#events.splice(this.#events.findLastIndex(({ at }) => at > event.at) + 1, 0, event);
    return event;
  }

  sleep(delay) {
    return new Promise((resolve) => this.after(delay, resolve));
  }

  /** Runs event after event, letting promises settle in between, until `work` is done. */
  async run(work) {
    const real = { setTimeout, clearTimeout, setImmediate };
    performance.now = () => this.now;
    Object.assign(globalThis, {
      setTimeout: this.#setTimeout,
      clearTimeout: this.#clearTimeout,
      setImmediate: this.#setImmediate,
    });
    try {
      let isDone = false;
      const result = work().finally(() => {
        isDone = true;
      });
      result.catch(() => {});
      for (;;) {
        await new Promise((resolve) => process.nextTick(resolve));
        if (isDone) return await result;
        const { at, run } = this.#events.pop();
        this.now = at;
        run?.();
      }
    } finally {
      delete performance.now;
      Object.assign(globalThis, real);
    }
  }

  /** The bot's timers die with its process. */
  clearTimers() {
    for (const timer of this.#timers) this.#clearTimeout(timer);
  }

  #setTimeout = (run, delay) => {
    // As in Node, no timer is shorter than a millisecond.
    const timer = this.after(Math.max(1, delay), () => {
      this.#timers.delete(timer);
      run();
    });
    this.#timers.add(timer);
    return timer;
  };

  /** The event loop is slow to come round, so that what arrives meanwhile shares a batch. */
  #setImmediate = (run) => this.#setTimeout(run, BUSY_LOOP - (this.now % BUSY_LOOP));

  #clearTimeout = (timer) => {
    if (this.#timers.delete(timer)) timer.run = null;
  };
}
