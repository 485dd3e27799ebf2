import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import { run } from '../support/command-line.ts';
import { startJourney } from '../support/journey.ts';

async function complaints(journey, env) {
  const { code, stdout, stderr } = await run(journey, ['doctor'], { env });
  expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
  expect(stdout).not.toContain(journey.discord.token);
  return stdout.split('\n').filter((line) => line.startsWith('MEND'));
}

const about = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('a sound set-up passes, with no login and nothing created', async () => {
  const journey = await startJourney({ startBot: false });
  const { code, stdout } = await run(journey, ['doctor']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/ok +Token: It belongs to Nightjar\. Invite the bot with https/);
  expect(stdout).not.toContain(journey.discord.token);
  expect(journey.discord.gateway.logins.identified).toBe(0);
  expect(readdirSync(journey.folder)).toEqual([]);
});

test('it works beside the running bot', async () => {
  const result = await run(await startJourney(), ['doctor']);
  expect(result).toMatchObject({
    code: 0,
    stdout: expect.stringMatching('is sound. The bot is running'),
  });
});

test('it names every wrong setting, and a .env that Notepad saved as .txt', async () => {
  const journey = await startJourney({ startBot: false });
  expect(await complaints(journey, { LOG_LEVEL: 'loud', PRESSES_PER_MINUTE: 'many' })).toEqual(
    about('LOG_LEVEL must be one of', 'PRESSES_PER_MINUTE must be a whole number'),
  );
  writeFileSync(join(journey.folder, '.env.txt'), '');
  expect(await complaints(journey, { DISCORD_TOKEN: '' })).toEqual(
    about('Rename it to .env', 'not set.*Reset Token'),
  );
});

test('it tells a rejected token from an unreachable Discord', async () => {
  const journey = await startJourney({ startBot: false });
  expect(await complaints(journey, { DISCORD_TOKEN: 'wrong' })).toEqual(about('rejected'));
  journey.discord.faults.inject({ fail: 'serverError' });
  expect(await complaints(journey)).toEqual(about('Could not ask Discord.*500'));
});

test('it finds a database that others can read, and a damaged one', async () => {
  const journey = await startJourney({ startBot: false });
  const path = journey.databasePath;
  openStore(path).sqlite.close();
  chmodSync(path, 0o644);
  expect(await complaints(journey)).toEqual(about('chmod 600'));
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(0xff, bytes.length / 2));
  expect(await complaints(journey)).toEqual(about('damaged.*nightjar restore'));
});
