import { setTimeout as sleep } from 'node:timers/promises';
import { describeError, type Logger } from '../../support/log.ts';
import { OnDemandWorker } from '../../support/on-demand-worker.ts';
import type { Store } from '../store.ts';

/** A commit that meets a checkpoint shares the disk with it, so each is kept small. */
const DUE_AT_PAGES = 500;
/** The log starts over only after a checkpoint during which nothing was saved. */
const TRIES = 3;
/** Moves need the disk too, so a job leaves it alone for most of the time. */
const REST = { timesTheWork: 3, longestMs: 250 };

/**
 * Folds the write-ahead log into the database in a worker thread. After a large job's slices that
 * means pages all over the file, and a disk can take far longer to sync those than any commit.
 */
export class Checkpointer {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #worker = new OnDemandWorker<string, null>(
    new URL('./checkpoint-worker.js', import.meta.url),
  );
  #underWay: Promise<void> | null = null;
  #hasFailed = false;
  #isClosed = false;

  constructor(store: Store, log: Logger) {
    this.#store = store;
    this.#log = log;
  }

  /** Makes a checkpoint if one is due, and then lets the disk rest. It never rejects. */
  keepUp(): Promise<void> {
    this.#underWay ??= this.#checkpointAndRest().finally(() => {
      this.#underWay = null;
    });
    return this.#underWay;
  }

  /** Waits for the worker's connection to end, since only the last one to close deletes the log. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#underWay;
    await this.#worker.finish();
  }

  async #checkpointAndRest(): Promise<void> {
    try {
      if (!this.#isDue()) return;
      const startedAt = performance.now();
      for (let tries = 0; tries < TRIES && this.#isDue(); tries++) {
        // The worker opens whatever is at the path now, and would fold our log into that.
        this.#store.requireFiles();
        await this.#worker.ask(this.#store.sqlite.name);
      }
      await sleep(Math.min(REST.longestMs, REST.timesTheWork * (performance.now() - startedAt)));
    } catch (error) {
      if (!this.#hasFailed)
        this.#log.warn({ error: describeError(error) }, 'Could not empty the write-ahead log');
      this.#hasFailed = true;
    }
  }

  /** After a failure, the log is left to SQLite until it has started over. */
  #isDue(): boolean {
    // SQLite does not say how long the log is while another job's slice has the reads frozen.
    if (this.#isClosed || this.#store.isInTransaction) return false;
    if (this.#store.walPages().log < DUE_AT_PAGES) this.#hasFailed = false;
    return this.#store.needsCheckpoint(DUE_AT_PAGES) && !this.#hasFailed;
  }
}
