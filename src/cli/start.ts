import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runBot } from '../runtime/bot.ts';
import { loadSettings } from '../runtime/settings.ts';
import { isTerminal } from './terminal.ts';

/** With a limit from here up, V8 lets garbage grow to three times the live heap before it collects. */
const LARGE_HEAP = 2 * 1024 ** 3;

export async function start(stop: AbortSignal): Promise<void> {
  if (loadSettings().token === undefined && isTerminal())
    await (await import('./setup.ts')).setup(stop, { thenStarts: true });
  if (getHeapStatistics().heap_size_limit >= LARGE_HEAP)
    setFlagsFromString('--heap-growing-percent=120');
  await runBot(loadSettings(), stop);
  process.exit(0);
}
