import { destination, pino } from 'pino';
import type { Logger } from '../support/log.ts';

const MOST_BYTES_WAITING = 1024 * 1024;

/** JSON lines on standard output. A log file on a full disk loses lines, and not the bot. */
export function createLogger(level: string): Logger {
  const output = destination({ sync: true, maxLength: MOST_BYTES_WAITING });
  output.on('error', () => undefined);
  return pino({ level, base: undefined }, output);
}
