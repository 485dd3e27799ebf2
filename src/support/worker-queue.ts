import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Most of a day has nothing for it to do, and an idle thread would hold on to its memory. */
const CLOSES_AFTER_MS = 30_000;

/** Does one job at a time in a worker thread, which answers each message with one. */
export class WorkerQueue<Job, Result> {
  readonly #program: URL;
  #worker: Worker | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #closing: NodeJS.Timeout | undefined;

  constructor(program: URL) {
    this.#program = program;
  }

  /** If the thread throws or the signal aborts, this rejects, and the next job gets a new thread. */
  run(job: Job, signal: AbortSignal): Promise<Result> {
    const result = this.#queue.then(() => this.#runNow(job, signal));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  close(): void {
    clearTimeout(this.#closing);
    void this.#worker?.terminate();
    this.#worker = null;
  }

  async #runNow(job: Job, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    clearTimeout(this.#closing);
    this.#worker ??= new Worker(this.#program);
    try {
      this.#worker.postMessage(job);
      const [result] = await once(this.#worker, 'message', { signal });
      this.#closing = setTimeout(() => this.close(), CLOSES_AFTER_MS).unref();
      return result;
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
