import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Painter, Painting, PictureRequest } from './painter.ts';

/** Most of a day has nothing to paint, and an idle thread would hold on to its memory. */
const CLOSES_AFTER_MS = 30_000;

/** Paints one picture at a time in a worker thread, so that drawing never delays an answer. */
export class WorkerPainter implements Painter {
  #worker: Worker | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #closing: NodeJS.Timeout | undefined;

  /** If the thread throws or the signal aborts, this rejects, and the next picture gets a new thread. */
  paint(request: PictureRequest, signal: AbortSignal): Promise<Painting> {
    const painting = this.#queue.then(() => this.#paintNow(request, signal));
    this.#queue = painting.catch(() => undefined);
    return painting;
  }

  close(): void {
    clearTimeout(this.#closing);
    void this.#worker?.terminate();
    this.#worker = null;
  }

  async #paintNow(request: PictureRequest, signal: AbortSignal): Promise<Painting> {
    signal.throwIfAborted();
    clearTimeout(this.#closing);
    this.#worker ??= new Worker(new URL('./worker.js', import.meta.url));
    try {
      this.#worker.postMessage(request);
      const [painting] = await once(this.#worker, 'message', { signal });
      this.#closing = setTimeout(() => this.close(), CLOSES_AFTER_MS).unref();
      return painting;
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
