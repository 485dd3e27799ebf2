import { parentPort } from 'node:worker_threads';
import { fullSizeFor } from './seating.ts';
import { simulate } from './simulation.ts';

parentPort.on('message', async (seed) => {
  const run = simulate(seed, { fullSize: fullSizeFor(seed) });
  parentPort.postMessage(await run.catch(({ message }) => ({ failure: message })));
});
