import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SECOND } from '../engine/time.ts';
import type { Painter, Painting, PictureRequest } from './painter.ts';

/** Most of a day has no dawn in it, and an idle worker would hold on to its memory. */
const CLOSES_AFTER = 30 * SECOND;

/** Paints one picture at a time in a worker thread, so that drawing never delays an answer. */
export class WorkerPainter implements Painter {
  #worker: Worker | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #closing: NodeJS.Timeout | undefined;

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
      this.#closing = setTimeout(() => this.close(), CLOSES_AFTER).unref();
      return painting;
    } catch (error) {
      this.close();
      throw error;
    }
  }
}
