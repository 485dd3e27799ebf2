import type { Store } from '../../store/store.ts';
import { isStorageFailure } from '../../support/storage-failures.ts';
import type { Effect } from '../table/effects.ts';
import type { TableCache } from './table-cache.ts';
import { write } from './write.ts';

/** A batch stops at whichever comes first, so that the first answer of a burst never waits for the last. */
export const LARGEST_BATCH = 50;
const LONGEST_BATCH_MS = 10;

/** Saves effects together or not at all, and leaves the rest of the batch alone. */
export type Save = (effects: readonly Effect[]) => void;

export interface Job {
  /** Runs inside the batch's transaction, and sees what the jobs before it saved. */
  run(save: Save, now: number): void;
  /** Called once all that the job saved, and all that it read, is on the disk. */
  committed(): void;
  /** Called with what the job threw, or with the error that undid its whole batch. */
  failed(error: unknown): void;
}

export interface CommitterParts {
  readonly store: Store;
  readonly tables: TableCache;
  readonly now: () => number;
  /** Milliseconds that only go forwards. */
  readonly elapsed: () => number;
  /** Called with the effects of each `save`, once they are on the disk. */
  readonly onCommitted: (effects: readonly Effect[]) => void;
}

/**
 * The only writer. Jobs that arrive together share one transaction and one sync. A batch runs
 * without yielding, so nothing outside it can see the store or the cache before the commit.
 */
export class Committer {
  readonly #parts: CommitterParts;
  readonly #waiting: Job[] = [];
  #isScheduled = false;

  constructor(parts: CommitterParts) {
    this.#parts = parts;
  }

  /** The job runs once this turn of the event loop has brought in whatever else has arrived. */
  submit(job: Job): void {
    this.#waiting.push(job);
    this.#schedule();
  }

  /** For start-up, which cannot wait. If the job fails, nothing that it saved on its way is kept. */
  runAlone(job: Job): void {
    this.#runBatch([job], { allOrNothing: true });
  }

  #schedule(): void {
    if (this.#isScheduled || this.#waiting.length === 0) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#runBatch(this.#waiting);
      this.#isScheduled = false;
      this.#schedule();
    });
  }

  /** Takes jobs from the front of the queue, at least one. */
  #runBatch(queue: Job[], { allOrNothing = false } = {}): void {
    const { store, tables, elapsed, onCommitted } = this.#parts;
    const now = this.#parts.now();
    const closesAt = elapsed() + LONGEST_BATCH_MS;
    const batch = queue.splice(0, 1);
    const errors = new Map<Job, unknown>();
    const saved: (readonly Effect[])[] = [];
    const save: Save = (effects) => {
      if (effects.length === 0) return;
      this.#writeAll(effects, now);
      saved.push(effects);
    };

    try {
      store.transaction(() => {
        for (const job of batch) {
          try {
            job.run(save, now);
          } catch (error) {
            // SQLite may have undone the earlier jobs too, and a later one would commit alone.
            if (allOrNothing || !store.isInTransaction) throw error;
            errors.set(job, error);
          }
          if (batch.length < LARGEST_BATCH && elapsed() < closesAt)
            batch.push(...queue.splice(0, 1));
        }
        if (saved.length > 0) store.requireFiles();
      });
    } catch (error) {
      // What is in memory may be ahead of the disk.
      tables.dropAll();
      store.heartbeat.reset();
      for (const job of batch) job.failed(error);
      return;
    }
    for (const effects of saved) onCommitted(effects);
    for (const job of batch) {
      if (errors.has(job)) job.failed(errors.get(job));
      else job.committed();
    }
  }

  #writeAll(effects: readonly Effect[], now: number): void {
    const { store, tables } = this.#parts;
    try {
      store.transaction(() => {
        for (const effect of effects) write(effect, { store, tables, now });
      });
    } catch (error) {
      tables.dropAll();
      // Drop the unsaved heartbeat, so that the time in which nothing can be saved counts as an outage.
      if (isStorageFailure(error)) store.heartbeat.reset();
      throw error;
    }
  }
}
