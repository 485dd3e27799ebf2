import { setTimeout as pause } from 'node:timers/promises';

/** Only a failing test waits this long. */
const PATIENCE = 20_000;
const POLL_INTERVAL = 5;

/** Polls until `find` returns something, and fails with `complaint()` if it never does. */
export async function until<T>(find: () => T | undefined | false, complaint: () => string) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const found = find();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(complaint());
    await pause(POLL_INTERVAL);
  }
}
