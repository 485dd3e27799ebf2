import { isatty } from 'node:tty';

/** Whether somebody could read a question and type the answer. */
export function isTerminal(): boolean {
  return isatty(0) && isatty(1);
}
