import { expect, test } from 'vitest';
import { startJourney, until } from '../../support/journey.ts';
import { isBoard } from '../../support/room.ts';

// The courier behind the real discord.js client, against the stand-in.

const MESSAGES = /^\/channels\/\d+\/messages$/;

/** Resolves once the place has exactly one board, and it matches. */
function oneBoard(place, pattern) {
  const boards = () => place.messages.filter(isBoard);
  return until(
    () => boards().length === 1 && pattern.test(boards()[0].text) && boards()[0],
    () =>
      `Expected one board with ${pattern}:\n${boards()
        .map(({ text }) => text)
        .join('\n---\n')}`,
  );
}

async function startWithPractice(host) {
  await host.command('/play mission-vote');
  await host.press('Join');
  for (let seat = 1; seat < 5; seat++) await host.press('Add practice player');
  await host.press('Start');
}

test('429s and server errors, before and after the effect, lose and repeat nothing', async () => {
  const journey = await startJourney();
  const { discord, channel } = journey;
  const [ana] = journey.people('Ana');
  await ana.command('/play mission-vote');
  await oneBoard(channel, /Ana/);

  // Twice is once more than the library retries by itself.
  const plans = [
    { fail: 'rateLimit', retryAfterMs: 300 },
    { fail: 'serverError' },
    { fail: 'serverError', afterEffect: true },
  ] as const;
  for (const [index, plan] of plans.entries()) {
    const heir = journey.person(`Heir${index}`, { moderator: true });
    const fault = discord.faults.inject({ ...plan, method: 'POST', path: MESSAGES, times: 2 });
    await heir.command('/host transfer', { to: heir });
    await oneBoard(channel, new RegExp(`Hosted by Heir${index}`));
    expect(fault.hits).toBe(2);
  }
  const heirs = channel.messages.flatMap(
    ({ text }) => /(\w+)\*\* is the host now/.exec(text)?.[1] ?? [],
  );
  expect(heirs).toEqual(['Heir0', 'Heir1', 'Heir2']);
});

test('a limit on edits, which Discord sends as a 429, holds back no new message', async () => {
  const journey = await startJourney();
  const [ana, ben] = journey.people('Ana', 'Ben');
  await ana.command('/play mission-vote');
  await oneBoard(journey.channel, /Ana/);
  const fault = journey.discord.faults.inject({ fail: 'tooManyEdits', method: 'PATCH', times: 99 });
  await ben.press('Join');
  await journey.bot.waitForLog(/Waiting out a rate limit/);
  await ana.command('/host transfer', { to: ben });
  await ben.press('Accept', journey.channel);
  await journey.channel.waitFor('Hosted by Ben');
  expect(fault.hits).toBeLessThan(5);
});

test('a thread gets its board back when that is deleted, and when it is archived', async () => {
  const journey = await startJourney();
  const thread = journey.channel.addThread('side game');
  const [ana, ben] = journey.people('Ana', 'Ben').map((person) => person.in(thread));
  await ana.command('/play mission-vote');
  thread.deleteMessage(await oneBoard(thread, /Ana/));
  await ana.command('/status');
  const second = await oneBoard(thread, /Ana/);

  const held = journey.discord.faults.inject({ fail: 'hang', method: 'PATCH' });
  await ben.press('Join', second);
  thread.archive();
  held.clear();
  expect((await oneBoard(thread, /Ben/)).id).not.toBe(second.id);
});

test("a game runs in a voice channel's chat, and its DM's button works after a restart", async () => {
  const journey = await startJourney();
  const voice = journey.addChannel('Lounge', 'voice');
  const ana = journey.person('Ana').in(voice);
  await startWithPractice(ana);
  const dm = await ana.dms.waitFor(/Helper|Blocker/);
  await oneBoard(voice, /Mission 1/);

  await journey.bot.restart();
  expect((await ana.press('My card', dm)).text).toMatch(/Helper|Blocker/);

  voice.denyBot('Connect');
  await ana.command('/host pause');
  await ana.dms.waitFor('I am no longer allowed to post there');
  voice.denyBot();
  await ana.command('/host resume');
  await voice.waitFor('has resumed');
});
