import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBot } from '../bot.ts';
import { startPracticeTable } from '../practice/table.ts';
import { parseSettings } from '../settings.ts';
import { stopRequested } from './signals.ts';

/** It reads no `.env`, so that it can never touch a real token or database. */
export async function demo(port: number): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'nightjar-demo-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

  const table = await startPracticeTable({ port });
  const bot = await startBot(
    parseSettings({
      DISCORD_TOKEN: table.token,
      DISCORD_API_URL: table.apiUrl,
      DATABASE_PATH: join(folder, 'practice.db'),
      LOG_LEVEL: 'warn',
    }),
  );
  console.log(`The practice table is open at ${table.pageUrl}`);
  console.log('Press Ctrl+C to close it. Its games are not kept.');

  await stopRequested();
  await bot.stop();
  await table.close();
  process.exit(0);
}
