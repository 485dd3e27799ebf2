import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/engine/time/time.ts';
import { missionVote, playToTheEnd } from '../../support/casts.ts';
import { startVillage } from '../../support/named-village.ts';
import { CHANNEL } from '../../support/room.ts';

async function afterAGame() {
  const game = await missionVote();
  await playToTheEnd(game.players);
  return { ...game, ana: game.players[0] };
}

test('the table and a record take a game', async () => {
  const { ana } = await afterAGame();
  const table = await ana.command('/stats', { table: true, game: 'mission-vote' });
  expect(table.text).toMatch(/^## Mission Vote: the players.*Ana: won 1 of 1/s);
  for (const options of [{ table: true }, {}]) {
    const other = await ana.command('/stats', { ...options, game: 'village' });
    expect(other.text).toContain('no games to count');
    expect(other.buttons).not.toContain('Post in channel');
  }
});

test('`Post in channel` shows everybody that table, silently, at most once a minute', async () => {
  const { room, ana } = await afterAGame();
  const table = await ana.command('/stats', { table: true, game: 'mission-vote' });
  const posts = () => room.channel().filter(({ text }) => text.includes('Posted by **Ana**'));
  expect((await ana.press('Post in channel', table)).text).toContain('I have posted');
  expect(posts()).toMatchObject([
    { text: expect.stringMatching(/^## Mission Vote.*Eve: won 0 of 1/s), buttons: [], pinged: [] },
  ]);

  expect((await ana.press('Post in channel', table)).text).toContain('again in a minute');
  await room.pass(MINUTE);
  await ana.press('Post in channel', table);
  expect(posts()).toHaveLength(2);
});

test('it is not posted for somebody who may not write there, and a failure is owned up to', async () => {
  const { room, ana, mod } = await afterAGame();
  const post = async (person) =>
    (await person.press('Post in channel', await person.command('/stats', { table: true }))).text;
  room.permissions.deny(CHANNEL, ana, 'SendMessages');
  expect(await post(ana)).toContain('You cannot write in this channel');
  room.discord.brokenChannels.set(CHANNEL, 50013);
  expect(await post(mod)).toContain('I could not post');
  expect(room.said()).not.toContain('Posted by');
});

test("a Jester's win counts, on their card and in their record, also in a game that is stopped", async () => {
  const { people, dawn, mod } = await startVillage({ Ivy: 'jester' });
  await dawn('Hal Suspect Ivy');
  await dawn('Ana Execute Ivy');
  await mod.confirmed('/host end');
  expect((await people.Ivy.press('My card')).text).toContain('You won!');
  expect((await people.Hal.press('My card')).text).not.toContain('You lost');
  expect((await people.Ivy.command('/stats')).text).toContain('Jester: won 1 of 1');
  expect((await people.Hal.command('/stats')).text).toContain('no games to count');
});
