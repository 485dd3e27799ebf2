import { runBot } from '../runtime/bot.ts';
import { loadSettings } from '../runtime/settings.ts';

export async function start(stop: AbortSignal): Promise<void> {
  await runBot(loadSettings(), stop);
  process.exit(0);
}
