import { WorkerQueue } from '../support/worker-queue.ts';
import type { Painter, Painting, PictureRequest } from './painter.ts';

/** Paints in a worker thread, so that drawing never delays an answer. */
export class WorkerPainter extends WorkerQueue<PictureRequest, Painting> implements Painter {
  constructor() {
    super(new URL('./worker.js', import.meta.url));
  }

  paint(request: PictureRequest, signal: AbortSignal): Promise<Painting> {
    return this.run(request, signal);
  }
}
