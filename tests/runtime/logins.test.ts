import { expect, test } from 'vitest';
import { launch } from '../support/command-line.ts';
import { startJourney } from '../support/journey.ts';

const HELD_BACK = /Waiting before the next login/;

test('logins are free until few are left, across a kill, and the wait can be stopped', async () => {
  const journey = await startJourney({ startBot: false });
  journey.discord.gateway.logins.identified = 799;
  await journey.bot.start();
  await journey.bot.restart('SIGKILL');
  await journey.bot.kill();
  expect(journey.bot.output).not.toMatch(HELD_BACK);

  const third = launch(journey, ['start']);
  await third.prints(HELD_BACK);
  expect(await third.stop()).toMatchObject({ code: 0, stderr: '' });
  expect(journey.discord.gateway.logins.identified).toBe(801);
});

test('a login that the library makes after losing its session is held back too', async () => {
  const { discord, bot } = await startJourney();
  discord.gateway.logins.identified = 900;
  discord.gateway.drop({ resumable: false });
  await bot.waitForLog(HELD_BACK);
  expect(discord.gateway.logins.identified).toBe(900);
});

test("the logins that are left are spread over the rest of Discord's day", async () => {
  const journey = await startJourney({ startBot: false });
  journey.discord.gateway.logins.identified = 900;
  await launch(journey, ['start']).prints(/"seconds":864,.*Waiting before the next login/);
  expect(journey.discord.gateway.logins.identified).toBe(900);
});
