import { fdatasyncSync, openSync } from 'node:fs';
import { workerData } from 'node:worker_threads';

const EVERY_MS = 10;

// Node closes the descriptor when the thread ends.
const descriptor = openSync(workerData, 'r+');
setInterval(() => fdatasyncSync(descriptor), EVERY_MS);
