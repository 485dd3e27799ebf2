import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Most of a day has no work for it, and an idle thread would hold on to its memory. */
const CLOSES_AFTER_MS = 30_000;

/** A thread that starts when it is first asked, and answers one request at a time. */
export class OnDemandWorker<Request, Answer> {
  readonly #program: URL;
  #worker: Worker | null = null;
  #hasAnswered = false;
  #queue: Promise<unknown> = Promise.resolve();
  #ended: Promise<unknown> | undefined;
  #closing: NodeJS.Timeout | undefined;

  constructor(program: URL) {
    this.#program = program;
  }

  /** A request now would not wait for the thread to start. */
  get isRunning(): boolean {
    return this.#hasAnswered;
  }

  /** If the thread throws or the signal aborts, this rejects, and the next request gets a new one. */
  ask(request: Request, signal?: AbortSignal): Promise<Answer> {
    const answer = this.#queue.then(() => this.#askNow(request, signal));
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  /** Resolves once every request is answered and the thread has ended. */
  async finish(): Promise<void> {
    await this.#queue;
    this.close();
    await this.#ended;
  }

  close(): void {
    clearTimeout(this.#closing);
    if (this.#worker) this.#ended = this.#worker.terminate();
    this.#worker = null;
    this.#hasAnswered = false;
  }

  async #askNow(request: Request, signal: AbortSignal | undefined): Promise<Answer> {
    signal?.throwIfAborted();
    clearTimeout(this.#closing);
    this.#worker ??= new Worker(this.#program);
    try {
      this.#worker.postMessage(request);
      const [answer] = await once(this.#worker, 'message', { signal });
      this.#hasAnswered = true;
      this.#closing = setTimeout(() => this.close(), CLOSES_AFTER_MS).unref();
      return answer;
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
