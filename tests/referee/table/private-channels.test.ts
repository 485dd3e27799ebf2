import { describe, expect, test } from 'vitest';
import { allOfRecap, refused, sitOut, village, writeOnCard } from '../../support/casts.ts';
import { CHANNEL, Room } from '../../support/room.ts';
import { gather } from '../../support/tables.ts';

const PUBLIC = '601';
const UNKNOWN_CHANNEL = 10003;

const lists = async (person) => (await person.command('/history')).buttons.includes('Recap 1');

async function withDiary() {
  const game = await village();
  await writeOnCard(game.players[0], 'Diary', 'My secret');
  return { ...game, zed: game.room.person('Zed').in(PUBLIC) };
}

describe('a moderator of the whole server', () => {
  test.each([
    ['cannot see the channel', 'ViewChannel'],
    ['cannot connect to the voice channel', 'Connect'],
  ])('who %s has no rights in its game', async (_, permission) => {
    const { room, mod } = await village();
    room.permissions.voiceChannels.add(CHANNEL);
    const outsider = room.person('Outsider', { moderator: true }).in(PUBLIC);
    room.permissions.deny(CHANNEL, outsider, permission);
    expect(await outsider.suggestions('/host move', '')).toEqual([]);
    expect(await refused(room, () => outsider.command('/host move'))).toContain('no game');
    expect((await outsider.command('/games')).text).toContain('No game is open');
    expect((await mod.in(PUBLIC).command('/host move')).text).toContain('here now');
    expect(await refused(room, () => outsider.command('/reveal'))).toContain('Only a moderator');
  });

  test.each([
    [true, 'here now'],
    [false, 'no game'],
  ])(
    'fetches a game from a deleted channel only if that was open to all: %s',
    async (isOpen, answer) => {
      const room = new Room();
      const [ana, zed] = room.people('Ana', 'Zed');
      if (!isOpen) room.permissions.deny(CHANNEL, zed, 'ViewChannel');
      await gather(ana, 'mission-vote', [ana]);
      room.discord.brokenChannels.set(CHANNEL, UNKNOWN_CHANNEL);
      const mod = room.person('Mod', { moderator: true }).in(PUBLIC);
      expect((await mod.command('/host move')).text).toContain(answer);
    },
  );
});

describe('a finished game', () => {
  test.each(['ViewChannel', 'ReadMessageHistory', 'Connect'])(
    'is closed to somebody without %s, unless they took part',
    async (permission) => {
      const { room, mod, players, zed } = await withDiary();
      await mod.confirmed('/host end');
      room.permissions.voiceChannels.add(CHANNEL);
      const history = await zed.command('/history');
      const recap = await zed.press('Recap 1', history);
      const player = players[1].in(PUBLIC);
      for (const person of [zed, player]) room.permissions.deny(CHANNEL, person, permission);

      expect(await lists(zed)).toBe(false);
      for (const [label, on] of [
        ['Recap 1', history],
        ['Next', recap],
        ['Export CSV', recap],
      ])
        expect((await zed.press(label, on)).text).toContain('I cannot show you this game');
      expect(await allOfRecap(player, await player.command('/history'))).toContain('My secret');
    },
  );

  test('that was moved to a public channel is no more open than before', async () => {
    const { room, mod, zed } = await withDiary();
    room.permissions.deny(CHANNEL, zed, 'ViewChannel');
    await mod.in(PUBLIC).command('/host move');
    await zed.press('Wait for a seat');
    expect((await zed.press('Story so far')).text).toContain('I cannot show you this game');
    await mod.in(PUBLIC).confirmed('/host end');
    expect(await lists(zed)).toBe(false);
    expect((await zed.press('Recap')).text).toContain('I cannot show you this game');
    expect(await allOfRecap(room.person('Yan').in(PUBLIC))).toContain('My secret');
  });

  test('that was moved to a private channel is closed to those who cannot read that', async () => {
    const { room, mod, zed } = await withDiary();
    room.permissions.deny('602', zed, 'ViewChannel');
    await mod.in('602').command('/host move');
    await mod.in('602').confirmed('/host end');
    expect(await lists(zed)).toBe(false);
  });
});

test('a game that passes through a private channel is closed to those who are kept out of that', async () => {
  const { room, mod, zed } = await withDiary();
  const outsider = room.person('Outsider', { moderator: true }).in(PUBLIC);
  for (const person of [zed, outsider]) room.permissions.deny('602', person, 'ViewChannel');
  await mod.in('602').command('/host move');
  expect((await outsider.command('/host move')).text).toContain('no game');
  await mod.command('/host move');
  await mod.confirmed('/host end');
  expect(await lists(zed)).toBe(false);
  expect(await lists(room.person('Yan'))).toBe(true);
});

test('a channel that is made private during a game, and then deleted, has no moderator of the server', async () => {
  const { room, players } = await village();
  const outsider = room.person('Outsider', { moderator: true }).in(PUBLIC);
  room.permissions.deny(CHANNEL, outsider, 'ViewChannel');
  await sitOut(players[0]);
  room.discord.brokenChannels.set(CHANNEL, UNKNOWN_CHANNEL);
  expect((await outsider.command('/host move')).text).toContain('no game');
});

test("a look at one player's messages does not open the recap", async () => {
  const { room, mod } = await withDiary();
  await mod.confirmed('/host end');
  room.permissions.deny(CHANNEL, mod, 'ReadMessageHistory');
  await mod.confirmed('/reveal', { player: 'Ben' });
  expect(await lists(mod)).toBe(false);
});
