import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../../src/engine/time/time.ts';
import { missionVote, passTurn, village } from '../../support/casts.ts';

const nudges = (room) =>
  room
    .channel()
    .flatMap(({ text, pinged }) => (text.startsWith('⏳') && pinged.length > 0 ? [pinged] : []));

async function atTheVote() {
  const game = await missionVote();
  const [ana, ben, cy] = game.players;
  await game.room.pass(40 * SECOND);
  await ana.pick('Team', ['Ana', 'Ben']);
  for (const player of [ana, ben, cy]) await player.press('Yes');
  return { ...game, late: game.players.slice(3).map(({ id }) => id) };
}

test('those whom the board names are pinged 45 seconds into a step, once', async () => {
  const { room, players, late } = await atTheVote();
  await room.pass(44 * SECOND);
  expect(nudges(room)).toEqual([]);
  await room.pass(SECOND);
  expect(players[3].notifications.at(-1)).toMatch(/^⏳ Dee and Eve, /);
  await players[3].press('Yes');
  await room.pass(HOUR);
  expect(nudges(room)).toEqual([late]);
  expect(room.channel().at(-1).id).toBe(room.board().id);
});

test('a nudge is deleted once the game has moved on, also after a restart', async () => {
  const { room, players } = await atTheVote();
  await room.pass(MINUTE);
  await players[3].press('Yes');
  expect(nudges(room)).toHaveLength(1);
  await room.restart();
  await players[4].press('Yes');
  expect(nudges(room)).toEqual([]);
  expect(room.said()).toContain('you go on the mission');
});

test('a team is pinged whole, whoever has handed in', async () => {
  const { room, players } = await atTheVote();
  for (const player of players.slice(3)) await player.press('Yes');
  await players[0].press('Pass');
  await room.pass(MINUTE);
  expect(nudges(room)).toEqual([[players[0].id, players[1].id]]);
});

test.each(
  Object.entries({
    'a pause': async ({ room, host }) => {
      await host.command('/host pause');
      await room.pass(HOUR);
      await host.command('/host resume');
    },
    'an outage': ({ room }) => room.restart({ after: HOUR }),
  }),
)('after %s the 45 seconds start again', async (_what, interrupt) => {
  const game = await atTheVote();
  await game.room.pass(30 * SECOND);
  await interrupt(game);
  await game.room.pass(44 * SECOND);
  expect(nudges(game.room)).toEqual([]);
  await game.room.pass(SECOND);
  expect(nudges(game.room)).toEqual([game.late]);
});

test('a Village nudges nobody, however quiet', async () => {
  const { room, host, players } = await village();
  for (let turn = 0; turn < 3; turn++) await passTurn(host, [players[0]]);
  expect((await host.press('Players')).text).toContain('Gone quiet');
  await room.pass(HOUR);
  expect(room.channel().flatMap(({ pinged }) => pinged)).toEqual([]);
});

test('a nudge that is still on its way when the game moves on does not stay', async () => {
  const { room, players } = await atTheVote();
  await players[3].press('Yes');
  room.skip(45 * SECOND);
  await players[4].press('Yes');
  expect(room.said()).toContain('you go on the mission');
  expect(nudges(room)).toEqual([]);
});
