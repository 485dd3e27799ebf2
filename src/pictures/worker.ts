import { parentPort } from 'node:worker_threads';
import { paint } from './paint.ts';
import type { PictureRequest } from './painter.ts';

// A picture that throws ends the worker, which is how the painter hears of it.
parentPort?.on('message', async (request: PictureRequest) => {
  parentPort?.postMessage(await paint(request));
});
