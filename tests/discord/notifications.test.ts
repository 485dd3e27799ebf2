import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/engine/time/time.ts';
import { pauseSomeGames, removedFromServer } from '../../src/referee/upkeep/retention.ts';
import { missionVote, playMission, playToTheEnd, village } from '../support/casts.ts';
import { GUILD, Room } from '../support/room.ts';
import { numbered, startGame } from '../support/tables.ts';

const SILENT = 1 << 12;

test('in Mission Vote a phone says what to do, and only what a phone is to ring for rings', async () => {
  const { room, players } = await missionVote();
  const [ana, ben, , , eve] = players;
  await playMission(players, ana, [ana, ben]);
  expect(ben.notifications.map((preview) => preview.split('\n')[0])).toEqual([
    '🔔 Your role is here. Read it where nobody can see.',
    '👍 Ana and Ben, you go on the mission. Secretly press Pass or Fail.',
    '🔔 You are on the team for mission 1. Press Pass or Fail here.',
    'Ben, it is your turn. Pick a team of 3 for mission 2.',
  ]);
  expect(eve.notifications).toHaveLength(1);
  expect(room.said()).toMatch(/Mission 1 succeeded.*Ben\*\*, it is your turn/s);
});

test('every message either is silent or is plain content for somebody in particular', async () => {
  const { room, players } = await missionVote();
  await playToTheEnd(players);
  const loud = room.discord.sent.filter(
    ({ kind, body }) => kind === 'send' && !(body.flags & SILENT),
  );
  expect(loud.length).toBeGreaterThan(10);
  for (const { body, onlyFor, pinged } of loud) {
    expect(body.content).toMatch(/\w/);
    expect(onlyFor !== undefined || pinged.length > 0).toBe(true);
  }
});

test('every role of a Village gets the same on the lock screen, with the card below it', async () => {
  const { room, players } = await village({ settings: { minutes: 60 } });
  await room.pass(HOUR + MINUTE);
  for (const { notifications } of players) {
    expect(notifications).toEqual([
      expect.stringContaining('Turn 1 has begun'),
      expect.stringContaining('press My card now'),
      expect.stringContaining('Turn 2 has begun'),
    ]);
  }
  const [, psychic] = players;
  expect((await psychic.pick('Read', 'Dee', psychic.dms.at(-1))).text).toContain('Dee');
  const reminder = psychic.dms.find(({ text }) => text.startsWith('⏰'));
  expect((await psychic.press('My card', reminder)).text).toContain('You are the Psychic');
});

test('the Leader of After Hours is rung like everybody else', async () => {
  const { room, players } = await startGame('after-hours', numbered(5));
  for (const player of players) await player.press('My card');
  await room.pass(MINUTE);
  expect(new Set(players.map(({ notifications }) => notifications.join())).size).toBe(1);
  expect(players[0].notifications).toHaveLength(2);
});

test.each(['off', 'closed'])(
  'a host with DMs %s learns of a blocked channel at their next press, once',
  async (how) => {
    const { room, host, players } = await village();
    if (how === 'off') await host.command('/me dms');
    else room.discord.closedDms.add(host.id);
    room.discord.brokenChannels.set('600', 50013);
    await players[0].command('/away', { turns: 1 });
    const elsewhere = host.in('601');
    expect((await elsewhere.command('/history')).text).toContain('in <#600> is paused');
    expect((await elsewhere.command('/history')).text).not.toContain('is paused');
  },
);

test('a host who got the DM, or who mends the channel, is not warned again', async () => {
  const { room, host, players } = await village();
  const block = async (turns) => {
    room.discord.brokenChannels.set('600', 50013);
    await players[0].command('/away', { turns });
    room.discord.brokenChannels.clear();
  };
  await block(1);
  expect(host.notifications.at(-1)).toContain('is paused');
  expect((await host.command('/history')).text).not.toContain('is paused');
  await host.command('/host resume');

  await host.command('/me dms');
  await block(2);
  expect((await host.command('/host resume')).text).toBe('The game is going again.');
});

test('a stranger who was made the host gets no DM, and is told at their first press', async () => {
  const { room, mod, players } = await village();
  const stranger = room.person('Stranger');
  await mod.command('/host transfer', { to: stranger });
  room.discord.brokenChannels.set('600', 10003);
  await players[0].command('/away', { turns: 1 });
  expect(stranger.dms).toEqual([]);
  expect((await stranger.in('601').command('/history')).text).toContain('Its channel is gone');
});

test('a host hears of each of three games that were paused together', async () => {
  const room = new Room();
  const ana = room.person('Ana');
  await ana.command('/me dms', { set: 'off' });
  const channels = ['601', '602', '603'];
  for (const channelId of channels) await ana.in(channelId).command('/play mission-vote');
  await room.decide(removedFromServer, GUILD);
  await room.decide(pauseSomeGames);
  const { text, followUps } = await ana.command('/history');
  const told = [text, ...followUps.map((one) => one.text)].join();
  for (const channelId of channels) expect(told).toContain(`<#${channelId}> is on hold`);
});
