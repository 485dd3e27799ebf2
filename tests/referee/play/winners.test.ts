import { expect, test } from 'vitest';
import { listed } from '../../../src/engine/text/text.ts';
import { DAY, SECOND } from '../../../src/engine/time/time.ts';
import {
  afterHours,
  FIVE,
  missionVote,
  playToTheEnd,
  refused,
  village,
} from '../../support/casts.ts';

const result = (room) => room.channel().findLast(({ buttons }) => buttons.includes('Play again'));

/** Who is told by the result's `My card` that they won, and who that they lost. */
async function verdicts({ room, players }) {
  const told = [];
  for (const player of players)
    told.push({ name: player.name, text: (await player.press('My card', result(room))).text });
  const toldThat = (words) => told.flatMap(({ name, text }) => (text.includes(words) ? name : []));
  return { won: toldThat('You won'), lost: toldThat('You lost') };
}

test('`My card` tells Helpers from Blockers for good, and an onlooker nothing', async () => {
  const game = await missionVote();
  const { room, mod, players } = game;
  await playToTheEnd(players);
  const expected = { won: ['Ana', 'Ben', 'Cy'], lost: ['Dee', 'Eve'] };
  expect(await verdicts(game)).toEqual(expected);
  await room.pass(30 * DAY);
  await room.restart();
  expect(await verdicts(game)).toEqual(expected);
  expect(await refused(room, () => mod.press('My card', result(room)))).toContain('is over');
});

test('`My card` tells citizens from Werewolves, also once the records are deleted', async () => {
  const game = await village();
  const { room, host, players } = game;
  for (const werewolf of ['Dee', 'Eve', 'Fay']) {
    await players[6].pick('Arrest', werewolf, await players[6].press('My card'));
    await host.confirmed('/host end-turn');
  }
  const expected = { won: ['Ana', 'Ben', 'Cy', 'Gus', 'Hal', 'Ivy'], lost: ['Dee', 'Eve', 'Fay'] };
  expect(await verdicts(game)).toEqual(expected);
  await room.pass(8 * DAY);
  expect(await verdicts(game)).toEqual(expected);
});

test('an After Hours match is won by those with the most rounds', async () => {
  const game = await afterHours({ settings: { 'round-seconds': 30, 'trigger-seconds': 5 } });
  const { room, host, players } = game;
  const reach = async (label) => {
    while (room.table() && !room.board().buttons.includes(label)) {
      for (const player of players) await player.press('My card');
      await room.pass(5 * SECOND);
    }
  };
  // Cy wins the first round as the Detective.
  await reach('Call check-in');
  await host.press('Call check-in');
  for (const player of players)
    await player.press('Confirm', await player.press(player.name === 'Dee' ? 'Ana' : 'Dee'));
  const wins = new Map(players.map(({ name }) => [name, name === 'Cy' ? 1 : 0]));
  // In every other round the clock runs out, so all but its Detective win.
  while (room.table()) {
    await host.press('Next round');
    for (const { name } of players.toSpliced(room.table().state.round.detective, 1))
      wins.set(name, wins.get(name) + 1);
    await reach('Next round');
  }
  const most = Math.max(...wins.values());
  const won = FIVE.filter((name) => wins.get(name) === most);
  const lost = FIVE.filter((name) => wins.get(name) < most);
  expect(lost.some((name) => wins.get(name) > 0)).toBe(true);
  expect(await verdicts(game)).toEqual({ won, lost });
  expect(result(room).text).toContain(`Well played, **${listed(won)}**`);
});

test('nobody wins or loses a game without a result', async () => {
  const game = await missionVote();
  await game.mod.confirmed('/host end');
  expect(await verdicts(game)).toEqual({ won: [], lost: [] });
});
