import { constants } from 'node:os';

const REQUESTS_TO_STOP = ['SIGINT', 'SIGTERM'] as const;
/** One Ctrl+C arrives twice under `npm start`: from the terminal, and passed on by npm. */
const ECHO_MS = 1000;

/** Aborts when the process is asked to stop. Asking again ends it at once. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  let firstAskedAt: number | undefined;
  for (const name of REQUESTS_TO_STOP) {
    process.on(name, () => {
      firstAskedAt ??= performance.now();
      if (performance.now() - firstAskedAt > ECHO_MS) process.exit(128 + constants.signals[name]);
      stop.abort();
    });
  }
  return stop.signal;
}
