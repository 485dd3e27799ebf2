import { parentPort } from 'node:worker_threads';
import type { Commission } from './commission.ts';
import { paint } from './paint.ts';

// A picture that throws ends the worker, which is how the studio hears of it.
parentPort?.on('message', async (commission: Commission) => {
  parentPort?.postMessage(await paint(commission));
});
