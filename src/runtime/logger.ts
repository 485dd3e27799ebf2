import { isatty } from 'node:tty';
import { destination, pino } from 'pino';
import type { PinoPretty } from 'pino-pretty';
import { loadPackage } from '../engine/on-demand.ts';
import type { Logger } from '../support/log.ts';

const MOST_BYTES_WAITING = 1024 * 1024;
const STANDARD_OUTPUT = 1;

/** Plain lines on a terminal, and JSON anywhere else. A log file on a full disk loses lines, and not the bot. */
export function createLogger(level: string): Logger {
  const output = destination({ sync: true, maxLength: MOST_BYTES_WAITING });
  output.on('error', () => undefined);
  const options = { level, base: undefined };
  if (!isatty(STANDARD_OUTPUT)) return pino(options, output);

  const { prettyFactory }: typeof PinoPretty = loadPackage('pino-pretty');
  const readable = prettyFactory({ singleLine: true, translateTime: 'SYS:yyyy-mm-dd HH:MM:ss' });
  return pino(options, { write: (line) => output.write(readable(line)) });
}
