import { runBot } from '../bot.ts';
import { loadSettings } from '../settings.ts';

export async function start(stop: AbortSignal): Promise<void> {
  await runBot(loadSettings(), stop);
  process.exit(0);
}
