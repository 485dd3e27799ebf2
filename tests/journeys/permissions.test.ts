import { expect, test } from 'vitest';
import { startJourney } from '../support/journey.ts';

test('each kind of channel names the permissions that the bot lacks there', async () => {
  const journey = await startJourney();
  const ana = journey.person('Ana');
  const voice = journey.addChannel('call', 'voice');
  const thread = journey.channel.addThread('side table');
  const open = async (place) =>
    (await ana.in(place).command('/play village', { schedule: 'manual' })).text;

  journey.channel.denyBot('SendMessages', 'SendMessagesInThreads', 'AttachFiles');
  voice.denyBot('Connect');
  expect(await open(journey.channel)).toContain('I need **Send Messages** and **Attach Files**');
  expect(await open(thread)).toContain('I need **Send Messages in Threads** and');
  expect(await open(voice)).toContain('I need **Connect** here');
});

test('a moderator is known in and out of the channel, and a player by their nickname', async () => {
  const journey = await startJourney();
  const ana = journey.person('ana_1999', { nickname: 'Ana' });
  const ben = journey.person('Ben');
  const mod = journey.person('Mod', { moderator: true });
  const elsewhere = journey.addChannel('elsewhere');
  await ana.command('/play mission-vote');
  expect((await ana.press('Join')).text).toContain('**Ana**');

  expect((await ben.command('/reset')).text).toMatch(/Only a moderator/);
  expect((await ben.in(elsewhere).command('/host move')).text).toMatch(/no game/);
  expect((await mod.in(elsewhere).command('/host move')).text).toMatch(/here now/);
  expect((await mod.in(elsewhere).command('/reset')).buttons).toEqual(['Confirm']);
});
