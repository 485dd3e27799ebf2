import { SECOND } from '../../engine/time.ts';
import { WAL_PAGES_AT_MOST } from '../../store/open.ts';
import type { Store } from '../../store/store.ts';
import { describeError, type Logger } from '../../support/log.ts';
import { OnDemandWorker } from '../../support/on-demand-worker.ts';
import type { Effect } from '../effects.ts';

/** A job with fewer slices would be over before the thread had started. */
const SLICES_BEFORE_WORKER = 20;
/** After a longer pause, a slice belongs to a new job. */
const LONGEST_PAUSE = 5 * SECOND;

/** These are plain data, and change nothing in memory but the table cache. */
const FOR_THE_WORKER: readonly Effect['type'][] = [
  'erase-server',
  'shred-game',
  'remove-game',
  'remove-messages',
  'forget-in-game',
  'rewrite-facts',
  'forgotten',
  'update-game',
  'request-board',
];

export interface Slice {
  readonly effects: readonly Effect[];
  readonly now: number;
}

/** Without a slice, the worker opens the database and makes a checkpoint. */
export interface SliceRequest {
  readonly path: string;
  readonly slice?: Slice;
}

export function isForTheWorker(effects: readonly Effect[]): boolean {
  return effects.every(({ type }) => FOR_THE_WORKER.includes(type));
}

/**
 * Commits a long job's slices in a worker thread. Such a job syncs thousands of times while it loads
 * the disk, so on the main thread it would meet every stall of that disk.
 */
export class SliceWriter {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #worker = new OnDemandWorker<SliceRequest, null>(
    new URL('./slice-worker.js', import.meta.url),
  );
  #slicesOfJob = 0;
  #lastSliceAt = Number.NEGATIVE_INFINITY;
  #underWay: Promise<void> | undefined;
  #isClosed = false;

  constructor(store: Store, log: Logger) {
    this.#store = store;
    this.#log = log;
  }

  /**
   * Call it once for each slice. The worker is started once in a job, and nobody waits for that, so
   * a job whose worker has failed stays on the main thread.
   */
  takesNextSlice(): boolean {
    if (this.#isClosed) return false;
    const at = performance.now();
    this.#slicesOfJob = at - this.#lastSliceAt > LONGEST_PAUSE ? 1 : this.#slicesOfJob + 1;
    this.#lastSliceAt = at;
    if (this.#worker.isRunning) return true;
    if (this.#slicesOfJob === SLICES_BEFORE_WORKER) this.#start();
    return false;
  }

  /** The main thread sees all of the slice once this resolves, and none of it before. */
  commit(slice: Slice): Promise<void> {
    const committed = this.#commit(slice);
    this.#underWay = committed.catch(() => undefined);
    return committed;
  }

  /** Waits for the worker's connection to end, since only the last one to close deletes the log. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#underWay;
    await this.#worker.finish();
  }

  #start(): void {
    // A failure has been logged, and costs only speed.
    this.#ask().then(
      () => this.#log.info('A large job goes on in a worker'),
      () => undefined,
    );
  }

  async #commit(slice: Slice): Promise<void> {
    // SQLite's own checkpoint cannot get past frozen reads, so the log would never start over.
    if (this.#store.needsCheckpoint(WAL_PAGES_AT_MOST)) await this.#ask();
    await this.#store.withReadsFrozen(() => this.#ask(slice));
  }

  async #ask(slice?: Slice): Promise<void> {
    // The worker opens whatever is at the path now.
    this.#store.requireFiles();
    try {
      await this.#worker.ask({ path: this.#store.sqlite.name, slice });
    } catch (error) {
      this.#log.warn({ error: describeError(error) }, 'A large job goes on without its worker');
      throw error;
    }
  }
}
