import { expect, test } from 'vitest';
import { commandsFor } from '../../../commands/index.ts';
import { commandList } from '../../../src/demo/stand-in/slash/command-limits.ts';
import { numbered, startGame } from '../../support/tables.ts';
import { oddOneOut } from './odd-one-out/index.ts';
import { withSample } from './with-sample.ts';

const minutes = { type: 'integer', name: 'minutes', help: () => 'How long', min: 5, max: 2000 };
const namesake = {
  ...oddOneOut,
  orders: [
    {
      name: 'extend',
      help: () => 'add time',
      givenBy: 'host',
      options: { minutes: { ...minutes, required: true } },
      question: (order) => `Add ${order.minutes}?`,
    },
  ],
};
const games = withSample(namesake);

test('orders of one name share a subcommand that takes what either game takes', () => {
  const registered = commandList.parse(
    commandsFor(games).map(({ definition }) => definition.toJSON()),
  );
  const { options } = registered.find(({ name }) => name === 'host');
  expect(options.filter(({ name }) => name === 'extend')).toMatchObject([
    {
      description: expect.stringMatching(/The Village.*Odd One Out/),
      options: [
        { name: 'hours' },
        { name: 'minutes', min_value: 1, max_value: 2000, required: false },
      ],
    },
  ]);
});

test.each([
  [{ minutes: 1500 }, 'Add 1500?'],
  [{ minutes: 1 }, 'In Odd One Out, `minutes` takes 5 to 2000.'],
  [{}, 'In Odd One Out, `minutes` cannot be left out.'],
  [{ hours: 1, minutes: 5 }, '`hours` is not part of Odd One Out. Leave it out.'],
])('the game in the channel judges %o', async (options, answer) => {
  const { host } = await startGame('odd-one-out', numbered(3), { games, hostPlays: false });
  expect((await host.command('/host extend', options)).text).toBe(answer);
});

test('the other game keeps its own order and range', async () => {
  const { host } = await startGame('village', numbered(9), { games, settings: { minutes: 10 } });
  expect((await host.command('/host extend', { minutes: 1500 })).text).toContain('1 to 1440');
  expect((await host.command('/host extend', { minutes: 1 })).text).toContain('Done');
});
