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

const NOT_IN_THREAD = /not in this private thread.*Mention <@\d+>/;
const LOOKUP = /^\/channels\/\d+$/;
const lookups = ({ discord }) => discord.requests.filter(({ path }) => LOOKUP.test(path));

test('a private thread opens no lobby until the bot is in it, and no press asks again', async () => {
  const journey = await startJourney({ unkind: true });
  const host = journey.person('Ana');
  const thread = journey.channel.addPrivateThread('den', host);
  const ana = host.in(thread);
  expect((await ana.command('/play mission-vote')).text).toMatch(NOT_IN_THREAD);
  expect((await ana.command('/status')).text).toMatch('no game in this channel');

  thread.addBot();
  expect((await ana.command('/play mission-vote')).text).toMatch('The lobby is open');
  await thread.waitFor('Press **Join**');
  expect((await ana.press('Join')).text).toMatch('You are in');
  await host.command('/play mission-vote');
  expect(lookups(journey).map(({ status }) => status)).toEqual([403, 200]);
});

test('a game neither moves to such a thread nor resumes there, and its host hears why', async () => {
  const journey = await startJourney();
  const host = journey.person('Ana');
  const thread = journey.channel.addPrivateThread('den', host);
  const ana = host.in(thread);
  await host.command('/play mission-vote');
  expect((await ana.command('/host move')).text).toMatch(NOT_IN_THREAD);
  thread.addBot();
  expect((await ana.command('/host move')).text).toMatch('here now');
  await thread.waitFor('Press **Join**');

  thread.removeBot();
  await ana.press('Join');
  await host.dms.waitFor('If it is a thread, unlock it and mention me');
  expect((await ana.command('/host resume')).text).toMatch(NOT_IN_THREAD);
  thread.addBot();
  expect((await ana.command('/host resume')).text).toMatch('going again');
  await thread.waitFor('has resumed the game');
});

test('nor does Play again open a lobby there', async () => {
  const journey = await startJourney();
  const host = journey.person('Ana');
  const thread = journey.channel.addPrivateThread('den', host);
  const ana = host.in(thread);
  thread.addBot();
  await ana.command('/play mission-vote');
  const lobby = await thread.waitFor('Press **Join**');
  await ana.press('Join', lobby);
  for (let seated = 0; seated < 4; seated++) await ana.press('Add practice player', lobby);
  await ana.press('Start', lobby);
  await ana.press('Confirm', await ana.command('/leave'));
  const result = await thread.waitFor(({ buttons }) => buttons.includes('Play again'));
  thread.removeBot();
  expect((await ana.press('Play again', result)).text).toMatch(NOT_IN_THREAD);
});

test('a thread that the bot may not view names the permission instead', async () => {
  const journey = await startJourney();
  const ana = journey.person('Ana');
  const thread = journey.channel.addPrivateThread('den', ana);
  journey.channel.denyBot('ViewChannel');
  expect((await ana.in(thread).command('/play mission-vote')).text).toMatch('**View Channel**');
});

test.each(['hang', 'serverError', 'rateLimit'] as const)(
  'a look at the thread that meets a %s still leaves an answer in time',
  async (fail) => {
    const journey = await startJourney();
    const ana = journey.person('Ana');
    const thread = journey.channel.addPrivateThread('den', ana);
    thread.addBot();
    const fault = journey.discord.faults.inject({ fail, path: LOOKUP, times: 2 });
    expect((await ana.in(thread).command('/play mission-vote')).text).toMatch('The lobby is open');
    expect(fault.hits).toBeGreaterThan(0);
  },
);

test('a server with the commands and without the bot gets the invite link', async () => {
  const journey = await startJourney({ botScope: false });
  const ana = journey.person('Ana');
  const { text } = await ana.command('/play mission-vote');
  expect(text).toMatch('without the `bot` scope');
  expect(text).toContain(`client_id=${journey.discord.world.bot.id}&scope=bot+`);
  journey.addBot();
  expect((await ana.command('/play mission-vote')).text).toMatch('The lobby is open');
  await journey.channel.waitFor('Press **Join**');
});

test('a server that the gateway has not told of yet is not taken for one', async () => {
  const journey = await startJourney({ botScope: false });
  const { bot } = journey.discord.world;
  journey.guild.members.set(bot.id, { user: bot, isModerator: false });
  const { text } = await journey.person('Ana').command('/play mission-vote');
  expect(text).toMatch('The lobby is open');
  expect(lookups(journey)).toHaveLength(1);
});

test('/games lists a game only to those who can see its channel, or sit in it', async () => {
  const journey = await startJourney();
  const [ana, ben, cy] = journey.people('Ana', 'Ben', 'Cy');
  const staff = journey.addChannel('staff');
  staff.deny(ben, 'ViewChannel');
  const den = journey.channel.addPrivateThread('den', ana, cy);
  den.addBot();
  const titles = ['Open', 'Staff', 'Den'];
  for (const [index, place] of [journey.addChannel('open'), staff, den].entries()) {
    await ana.in(place).command('/play village', { schedule: 'manual', title: titles[index] });
  }
  await den.waitFor('Press **Join**');
  await cy.in(den).press('Join');

  const listed = async (person) => {
    const { text } = await person.command('/games');
    return titles.filter((title) => text.includes(title));
  };
  expect(await listed(ben)).toEqual(['Open']);
  expect(await listed(cy)).toEqual(titles);
});

test('a moderator of the server has no say where Discord keeps them out', async () => {
  const journey = await startJourney();
  const ana = journey.person('Ana');
  const mod = journey.person('Mod', { moderator: true });
  const [staff, call] = [journey.addChannel('staff'), journey.addChannel('call', 'voice')];
  staff.deny(mod, 'ViewChannel');
  call.deny(mod, 'Connect');
  const den = journey.channel.addPrivateThread('den', ana);
  den.addBot();
  for (const place of [staff, call, den]) await ana.in(place).command('/play mission-vote');
  expect((await mod.command('/games')).text).toContain('No game is open');
  expect((await mod.command('/host move')).text).toMatch('no game');

  staff.delete();
  expect((await mod.command('/host move')).text).toMatch('no game');
  call.deny(mod);
  expect((await mod.command('/host move')).text).toMatch('here now');
});

test('a channel that the bot can no longer view is not called by the name that hides it', async () => {
  const journey = await startJourney();
  const ana = journey.person('Ana');
  const staff = journey.addChannel('staff');
  await ana.in(staff).command('/play mission-vote');
  const offered = async () =>
    (await ana.autocomplete('/host move', 'game', { game: '' })).map(({ name }) => name);
  expect(await offered()).toEqual(['Mission Vote in #staff']);
  staff.denyBot('ViewChannel');
  expect(await offered()).toEqual(['Mission Vote in a channel that I can no longer see']);
});
