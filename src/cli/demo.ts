import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type PracticeTable, startPracticeTable } from '../demo/table.ts';
import { ALL_LANGUAGES } from '../engine/words/languages.ts';
import { inLanguage, say } from '../engine/words/say.ts';
import { games } from '../games/index.ts';
import { LANGUAGES } from '../messages/languages.ts';
import { runBot } from '../runtime/bot.ts';
import { parseSettings } from '../runtime/settings.ts';
import { hasCode } from '../support/error-code.ts';
import { SetupProblem } from '../support/setup-problem.ts';

const TRY_OUT = {
  options: Object.fromEntries(games.map(({ id, tryOutWith }) => [`play ${id}`, tryOutWith])),
  languages: ALL_LANGUAGES.map((id) => ({
    id,
    name: LANGUAGES[id].name,
    locale: LANGUAGES[id].locales[0],
    thenPress: inLanguage(id, () => say('board-button-join')),
  })),
};

async function openTable(port: number): Promise<PracticeTable> {
  try {
    return await startPracticeTable({ port, tryOut: TRY_OUT });
  } catch (error) {
    if (!hasCode(error, 'EADDRINUSE', 'EACCES')) throw error;
    const trouble = hasCode(error, 'EACCES') ? 'is not open to this user' : 'is in use';
    throw new SetupProblem(`Port ${port} ${trouble}. Leave out --port to take a free one.`);
  }
}

/** It reads no `.env`, so that it can never touch a real token or database. */
export async function demo(port: number, stop: AbortSignal): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'nightjar-demo-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

  const table = await openTable(port);
  const settings = parseSettings({
    DISCORD_TOKEN: table.token,
    DISCORD_API_URL: table.apiUrl,
    DATABASE_PATH: join(folder, 'practice.db'),
    LOG_LEVEL: 'warn',
  });
  await runBot(settings, stop, () => {
    console.log(`The practice table is open at ${table.pageUrl}`);
    console.log('Press Ctrl+C to close it. Its games are not kept.');
  });
  await table.close();
  process.exit(0);
}
