import { expect, test } from 'vitest';
import { BYSTANDERS, dealt, numbered, practiseTurn, village } from './cast.ts';

const movesOf = (table, name) => table.play.practiceMoves(table.state, table.seat(name));

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null)
    Object.values(Object.freeze(value)).forEach(deepFreeze);
}

test.each([9, 12, 25, 40])(
  '%i practice players finish a game, and no state is mutated',
  (seats) => {
    const table = dealt(numbered(seats), { suspicion: 'everyone', injuries: 'lasting' });
    for (let turn = 0; turn < 100 && table.outcome === null; turn++) {
      deepFreeze(table.state);
      practiseTurn(table);
      expect(table.game.state.parse(JSON.parse(JSON.stringify(table.state)))).toEqual(table.state);
    }
    expect(table.outcome).not.toBeNull();
  },
);

test('a practice player hands in once, even with nothing to pick', () => {
  const table = village({ she: 'citizen sheriff', ...BYSTANDERS }).dawn('she arrest c1');
  expect(movesOf(table, 'c1')).toEqual([{ verb: 'sit-out' }]);
  expect(movesOf(table.pick('c1 sit-out'), 'c1')).toEqual([]);
});

test('a Werewolf who knows a packmate goes for the injured', () => {
  const table = village({ w1: 'werewolf', ...BYSTANDERS }).dawn(
    'w1 attack lurker',
    'lurker attack c3',
  );
  expect(movesOf(table, 'w1')).toEqual([{ verb: 'attack', seats: [table.seat('c3')] }]);
});

test('a Psychic Mayor executes the Werewolf they have read', () => {
  const table = village({ psy: 'psychic mayor', ...BYSTANDERS });
  table.dawn('psy read lurker', 'c1 suspect lurker', 'c2 suspect c4', 'c3 suspect c4');
  expect(movesOf(table, 'psy')).toContainEqual({ verb: 'execute', seats: [table.seat('lurker')] });
});

test('the snapshot does not grow with the turns', () => {
  const table = village({ psy: 'psychic', nob: 'noble', w1: 'werewolf', ...BYSTANDERS });
  const picks = ['psy read c1', 'nob infect c1', 'w1 attack lurker', 'c1 suspect c2'];
  const sizeAfter = (turns) => JSON.stringify(table.dawns(turns, ...picks).state).length;
  expect(sizeAfter(10)).toBe(sizeAfter(80));
});
