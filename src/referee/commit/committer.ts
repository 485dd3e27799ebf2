import type { Store } from '../../store/store.ts';
import { isStorageFailure } from '../../support/storage-failures.ts';
import type { Effect } from '../effects.ts';
import type { TableCache } from '../table-cache.ts';
import { isForTheWorker, type Slice, type SliceWriter } from './slice-writer.ts';
import { write } from './write.ts';

/** A batch stops at whichever comes first, so that the first answer of a burst never waits for the last. */
export const LARGEST_BATCH = 50;
const LONGEST_BATCH_MS = 10;

/**
 * Saves effects together or not at all, and leaves the rest of the batch alone. Nothing may be saved
 * after a slice, because the worker may commit it just after the batch.
 */
export type Save = (effects: readonly Effect[], options?: { isSlice: boolean }) => void;

export interface Job {
  /** Runs inside the batch's transaction, and sees what the jobs before it saved. */
  run(save: Save, now: number): void;
  /** All that it saved, and all that it saw, is on the disk. */
  committed(): void;
  /** It threw this, or the batch was lost to this. */
  failed(error: unknown): void;
}

/** The job has to be decided again, since its slice may have been saved all the same. */
export class WorkerFailed extends Error {}

interface LeftToWorker {
  readonly job: Job;
  readonly slice: Slice;
  readonly writer: Pick<SliceWriter, 'commit'>;
}

export interface CommitterParts {
  readonly store: Store;
  readonly tables: TableCache;
  readonly sliceWriter?: Pick<SliceWriter, 'takesNextSlice' | 'commit'>;
  readonly now: () => number;
  /** Milliseconds that only go forwards. */
  readonly elapsed: () => number;
  /** Hears of the effects of each `save`, once they are on the disk. */
  readonly onCommitted: (effects: readonly Effect[]) => void;
}

/**
 * The only writer. Jobs that arrive together share one transaction and one sync. A batch runs
 * without yielding, so nothing outside it can see the store or the cache before the commit. None
 * runs while the worker commits a slice.
 */
export class Committer {
  readonly #parts: CommitterParts;
  readonly #waiting: Job[] = [];
  #isBusy = false;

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
    if (this.#isBusy || this.#waiting.length === 0) return;
    this.#isBusy = true;
    setImmediate(async () => {
      const left = this.#runBatch(this.#waiting);
      if (left) await this.#commitInWorker(left);
      this.#isBusy = false;
      this.#schedule();
    });
  }

  /** Takes jobs from the front of the queue, at least one. A slice for the worker ends the batch. */
  #runBatch(queue: Job[], { allOrNothing = false } = {}): LeftToWorker | undefined {
    const { store, tables, sliceWriter, elapsed, onCommitted } = this.#parts;
    const now = this.#parts.now();
    const closesAt = elapsed() + LONGEST_BATCH_MS;
    const batch = queue.splice(0, 1);
    const errors = new Map<Job, unknown>();
    const saved: (readonly Effect[])[] = [];
    let left: LeftToWorker | undefined;
    const saveOf =
      (job: Job): Save =>
      (effects, options) => {
        if (effects.length === 0) return;
        if (options?.isSlice && isForTheWorker(effects) && sliceWriter?.takesNextSlice()) {
          left = { job, slice: { effects, now }, writer: sliceWriter };
          return;
        }
        this.#writeAll(effects, now);
        saved.push(effects);
      };

    try {
      store.transaction(() => {
        for (const job of batch) {
          try {
            job.run(saveOf(job), now);
          } catch (error) {
            // SQLite may have undone the earlier jobs too, and a later one would commit alone.
            if (allOrNothing || !store.isInTransaction) throw error;
            errors.set(job, error);
          }
          if (!left && batch.length < LARGEST_BATCH && elapsed() < closesAt)
            batch.push(...queue.splice(0, 1));
        }
        if (saved.length > 0) store.requireFiles();
      });
    } catch (error) {
      // What is in memory may be ahead of the disk.
      tables.dropAll();
      store.heartbeat.reset();
      for (const job of batch) job.failed(error);
      return undefined;
    }
    for (const effects of saved) onCommitted(effects);
    for (const job of batch) {
      if (errors.has(job)) job.failed(errors.get(job));
      else if (job !== left?.job) job.committed();
    }
    return left;
  }

  async #commitInWorker({ job, slice, writer }: LeftToWorker): Promise<void> {
    const { tables, onCommitted } = this.#parts;
    try {
      await writer.commit(slice);
    } catch (cause) {
      return job.failed(new WorkerFailed('The worker did not commit a slice', { cause }));
    } finally {
      // A worker that fails may have committed first.
      tables.dropAll();
      onCommitted(slice.effects);
    }
    job.committed();
  }

  #writeAll(effects: readonly Effect[], now: number): void {
    const { store, tables } = this.#parts;
    try {
      store.transaction(() => {
        for (const effect of effects) write(effect, { store, tables, now });
      });
    } catch (error) {
      tables.dropAll();
      // A bot that cannot save does not count as up.
      if (isStorageFailure(error)) store.heartbeat.reset();
      throw error;
    }
  }
}
