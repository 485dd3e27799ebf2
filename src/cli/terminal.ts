import { isatty } from 'node:tty';

/** Whether somebody could read a question and type the answer. */
export function isTerminal(): boolean {
  return isatty(0) && isatty(1);
}

const CTRL_C = 3;

/** Shows nothing that is typed while the work goes on, since it could be a secret pasted once more. */
export async function withKeysHidden<Result>(
  work: Promise<Result>,
  stop: AbortSignal,
  onStop: () => void,
): Promise<Result> {
  const onKeys = (keys: Buffer): void => {
    if (keys.includes(CTRL_C)) onStop();
  };
  process.stdin.setRawMode(true).on('data', onKeys).resume();
  stop.addEventListener('abort', onStop);
  try {
    return await work;
  } finally {
    stop.removeEventListener('abort', onStop);
    process.stdin.setRawMode(false).off('data', onKeys).pause();
  }
}
