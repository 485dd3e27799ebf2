import { OnDemandWorker } from '../support/on-demand-worker.ts';
import type { Painter, Painting, PictureRequest } from './painter.ts';

/** Paints one picture at a time in a worker thread, so that drawing never delays an answer. */
export class WorkerPainter implements Painter {
  readonly #worker = new OnDemandWorker<PictureRequest, Painting>(
    new URL('./worker.js', import.meta.url),
  );

  paint(request: PictureRequest, signal: AbortSignal): Promise<Painting> {
    return this.#worker.ask(request, signal);
  }

  close(): void {
    this.#worker.close();
  }
}
