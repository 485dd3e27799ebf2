import { describe, expect, test } from 'vitest';
import { Random } from '../../../../src/engine/random.ts';
import { BYSTANDERS, dealt, numbered, practiseTurn, village } from '../cast.ts';

const movesOf = (table, name) => table.play.practiceMoves(table.state, table.seat(name));

/** Every name that the player picks with this verb, over many seeds. */
function picksOf(table, name, verb) {
  const seats = numbered(60)
    .flatMap((seed) => table.game.practiceMoves(table.view(name), new Random(seed, 'practice')))
    .flatMap((move) => (move.verb === verb ? move.seats : []));
  return table.named([...new Set(seats)].sort((a, b) => a - b));
}

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null)
    Object.values(Object.freeze(value)).forEach(deepFreeze);
}

test.each([9, 12, 25, 40])(
  '%i practice players finish a game, and no state is mutated',
  (seats) => {
    const table = dealt(numbered(seats), { rules: 'standard' });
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

describe('a Werewolf in a pack', () => {
  const pack = (injuries) =>
    village(
      { w1: 'werewolf', w2: 'werewolf', w3: 'werewolf', ...BYSTANDERS },
      { rules: 'standard', injuries },
    ).dawn('w1 attack w2', 'w3 attack w2', 'lurker attack c1');

  test("follows a packmate's pick", () => {
    expect(picksOf(pack('heal').pick('w2 attack c4'), 'w1', 'attack')).toEqual(['c4']);
  });

  test('looks elsewhere once that pick is enough to kill', () => {
    const byTwo = pack('heal').pick('w2 attack c1', 'w3 attack c1');
    const bySecondInjury = pack('lasting').pick('w2 attack c1');
    for (const table of [byTwo, bySecondInjury]) {
      expect(picksOf(table, 'w1', 'attack')).toEqual(['c2', 'c3', 'c4', 'c5', 'c6', 'lurker']);
    }
  });

  test('leads it to somebody who is proved to be no Werewolf', () => {
    expect(picksOf(pack('heal').dawn(), 'w1', 'attack')).toEqual(['c1']);
  });
});

describe('from the board, practice players tell', () => {
  const CAST = { she: 'citizen sheriff', may: 'citizen mayor', w1: 'werewolf', ...BYSTANDERS };

  test('that whoever was injured is no Werewolf to arrest, and safe to elect', () => {
    const table = village(CAST).dawn('w1 attack c3').dawn('w1 attack may', 'lurker attack may');
    expect(picksOf(table, 'she', 'arrest')).toEqual(['w1', 'c1', 'c2', 'c4', 'c5', 'c6', 'lurker']);
    expect(picksOf(table, 'c1', 'elect')).toEqual(['c3']);
  });

  test('that an injury clears nobody once every Werewolf is shown dead', () => {
    const table = village({ ...CAST, w1: 'noble' }, { rolesOnDeath: 'shown' }).dawn(
      'lurker attack w1',
      'c1 suspect lurker',
    );
    expect(picksOf(table, 'she', 'arrest')).not.toContain('w1');
    expect(picksOf(table.dawn('may execute lurker'), 'she', 'arrest')).toContain('w1');
  });

  test('whether an escape would free more friends than strangers', () => {
    const table = village({ ...CAST, art: 'escape-artist' }).dawn('she arrest art');
    expect(movesOf(table, 'art')).toContainEqual({ verb: 'escape' });
    expect(movesOf(table.dawn('she arrest w1'), 'art')).not.toContainEqual({ verb: 'escape' });
  });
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
