import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/time.ts';
import { LoginBudget } from '../../src/runtime/login-budget.ts';
import { launch, temporaryFolder } from '../support/command-line.ts';
import { startJourney } from '../support/journey.ts';

const NOW = Date.UTC(2026, 2, 1);
const log = pino({ level: 'silent' });
const HELD_BACK = /Waiting before the next login/;

function spendAll(databasePath, now, { leaving = 0 } = {}) {
  const budget = new LoginBudget(databasePath, log);
  for (let logins = leaving; logins < 50; logins++) budget.spend(now);
}

test('a crash loop logs in 50 times at once, and stays far below 1,000 a day', () => {
  const path = join(temporaryFolder(), 'nightjar.db');
  const times = [];
  for (let now = NOW; now < NOW + DAY && times.length < 1000; ) {
    const afterRestart = new LoginBudget(path, log);
    now += afterRestart.waitAt(now);
    afterRestart.spend(now);
    times.push(now);
  }
  expect(times.filter((time) => time === NOW)).toHaveLength(50);
  expect(times).toHaveLength(530);
});

test('a clock that is set back costs one wait, and a spoilt file none', () => {
  const path = join(temporaryFolder(), 'nightjar.db');
  spendAll(path, NOW + 365 * DAY);
  const budget = new LoginBudget(path, log);
  expect([budget.waitAt(NOW), budget.waitAt(NOW + 3 * MINUTE)]).toEqual([3 * MINUTE, 0]);
  writeFileSync(`${path}.logins`, 'nonsense');
  expect(new LoginBudget(path, log).waitAt(NOW)).toBe(0);
});

test('the process counts its logins across a kill, and can be stopped while it waits', async () => {
  const journey = await startJourney({ startBot: false });
  spendAll(journey.databasePath, Date.now(), { leaving: 2 });
  await journey.bot.start();
  await journey.bot.restart('SIGKILL');
  await journey.bot.kill();
  expect(journey.bot.output).not.toMatch(HELD_BACK);

  const third = launch(journey, ['start']);
  await third.prints(HELD_BACK);
  expect(await third.stop()).toMatchObject({ code: 0, stderr: '' });
  expect(journey.discord.gateway.logins.identified).toBe(2);
});

test('a login that the library makes after losing its session is held back too', async () => {
  const { discord, bot, databasePath } = await startJourney({ startBot: false });
  spendAll(databasePath, Date.now(), { leaving: 1 });
  await bot.start();
  discord.gateway.drop({ resumable: false });
  await bot.waitForLog(HELD_BACK);
  expect(discord.gateway.logins.identified).toBe(1);
});

test("with no record of its own, it goes by Discord's count", async () => {
  const journey = await startJourney({ startBot: false });
  journey.discord.gateway.logins.identified = 900;
  await launch(journey, ['start']).prints(/"seconds":864,.*Waiting before the next login/);
  expect(journey.discord.gateway.logins.identified).toBe(900);
});
