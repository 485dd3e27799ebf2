import { startBot } from '../bot.ts';
import { loadSettings } from '../settings.ts';
import { stopRequested } from './signals.ts';

export async function start(): Promise<void> {
  const bot = await startBot(loadSettings());
  await stopRequested();
  await bot.stop();
  process.exit(0);
}
