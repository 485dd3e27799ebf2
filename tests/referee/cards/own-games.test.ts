import { expect, test } from 'vitest';
import { FIVE, missionVote, refused, village } from '../../support/casts.ts';
import { dmChannelOf } from '../../support/fake-discord.ts';
import { gather } from '../../support/tables.ts';

const inDm = (guest) => guest.in(dmChannelOf(guest.id));

test('`/card` and `/status` find the game that one sits in, from any channel or a DM', async () => {
  const { players } = await village();
  const ben = players[1];
  for (const place of [ben.in('601'), inDm(ben)]) {
    expect((await place.command('/card')).text).toMatch(/^-# The Village in <#600>\n.*Psychic/);
  }
  const board = await ben.in('601').command('/status');
  expect(board.text).toMatch(/^-# The Village in <#600>\n.*Turn 1/s);
  expect((await ben.press('Story so far', board)).text).toContain('Night falls on the village');
  expect((await ben.command('/card')).text).toMatch(/^### /);
});

test('nobody else gets a game that way, not even in another server', async () => {
  const { room, players, mod } = await village();
  await players[0].confirmed('/leave');
  const abroad = Object.assign(players[1].in('700'), { guildId: '501' });
  for (const stranger of [mod.in('601'), players[0].in('601'), abroad]) {
    for (const line of ['/card', '/status']) {
      expect(await refused(room, () => stranger.command(line))).toContain(
        'not playing anywhere else',
      );
    }
  }
  const forged = () => mod.forge({ channelId: '601' }, `${room.table().id}:0:status`);
  expect(await refused(room, forged)).toContain('That game is in <#600>');
});

test('with several games it asks which, and a channel’s own game comes first', async () => {
  const { room, players } = await missionVote();
  const elsewhere = players.map((player) => player.in('601'));
  await gather(elsewhere[0], 'after-hours', elsewhere.slice(0, 4));
  const [ana] = players;
  expect((await ana.in('602').command('/card')).text).toContain('Helper');
  await elsewhere[0].press('Start');

  const question = await inDm(ana).command('/card');
  expect(question.buttons.map((label) => label.slice(3)).toSorted()).toEqual([
    'After Hours',
    'Mission Vote',
  ]);
  const label = question.buttons.find((one) => one.includes('Mission'));
  expect((await ana.press(label, question)).text).toContain('Helper');
  expect((await ana.command('/card')).text).toContain('Helper');
  expect((await elsewhere[4].command('/card')).text).toContain('Mission Vote in <#600>');
  expect(room.table().details.players.map(({ name }) => name)).toEqual(FIVE);
});

test('a game that is reset is not found until it is back, and a finished one never', async () => {
  const { room, players, mod } = await village();
  const card = async () => (await inDm(players[1]).command('/card')).text;
  await mod.confirmed('/reset');
  expect(await card()).toContain('not in any game');
  await mod.command('/reset', { undo: true });
  expect(await card()).toContain('Psychic');
  await mod.confirmed('/reveal', { to: 'table' });
  expect(await card()).toContain('not in any game');
  expect(room.store.sqlite.prepare('select * from seats').all()).toEqual([]);
});
