import { expect, test } from 'vitest';
import { plainRefusal, run } from '../support/command-line.ts';
import { startJourney, until } from '../support/journey.ts';

/** Timestamps are whole seconds, and the watch counts halves. */
const ROUNDING = 1500;

const dawnOn = ({ text }) => Number(/<t:(\d+)/.exec(text)[1]) * 1000;

test('a one-minute turn keeps the time that it had when the gateway fell silent', async () => {
  const journey = await startJourney();
  const { discord, channel, bot } = journey;
  const { gateway } = discord;
  const host = journey.person('Host');
  await host.command('/play village', { schedule: 'minutes', minutes: 1 });
  await host.press('Join', channel);
  for (let seats = 1; seats < 9; seats++) await host.press('Add practice player', channel);
  await host.press('Start', channel);
  const board = await channel.waitFor('**Turn 1.**');

  const beforeLastFrame = Date.now();
  await host.command('/card');
  gateway.silence({ stayDown: true });
  const silencedAt = Date.now();
  await bot.waitForLog(/Lost the connection/);
  await until(
    () => Date.now() - silencedAt > 12_500,
    () => 'Time stands still.',
  );
  expect(await run(journey, ['health'])).toMatchObject(plainRefusal('cut off from Discord'));

  const restoredAt = Date.now();
  gateway.restore();
  const notice = await channel.waitFor('I was offline');
  const extension = dawnOn(notice) - dawnOn(board);
  expect(extension).toBeGreaterThan(restoredAt - silencedAt - ROUNDING);
  expect(extension).toBeLessThan(Date.now() - beforeLastFrame + ROUNDING);

  expect(gateway.logins).toEqual({ identified: 1, resumed: 0 });
  expect((await host.command('/card')).text).toContain('You are');
  expect(await run(journey, ['health'])).toMatchObject({ code: 0 });
  const ofConnection = bot.logs.map(({ msg }) => msg).filter((msg) => /connect/i.test(msg));
  expect(ofConnection).toEqual(['Lost the connection to Discord', 'Connected to Discord again']);
});
