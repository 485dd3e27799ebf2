import { describe, expect, test } from 'vitest';
import { village } from '../cast.ts';

const PACK = { w1: 'werewolf', w2: 'werewolf' };
const turn = (name) => [`nob infect ${name}`, `w1 attack ${name}`, `w2 attack ${name}`];

describe('zombies', () => {
  const CAST = {
    nob: 'noble',
    ...PACK,
    a: 'citizen',
    b: 'citizen',
    c: 'citizen',
    she: 'citizen sheriff',
  };
  const twoDrones = () =>
    village(CAST)
      .dawn(...turn('a'))
      .dawn(...turn('b'));

  test('win when Drones outnumber the rest, with the Noble on neither side', () => {
    const table = twoDrones().dawn(...turn('c'));
    expect(table.outcome).toBeNull();
    expect(table.dawn('w1 attack she', 'w2 attack she').outcome).toEqual({
      headline: { id: 'zombies-win' },
      turns: 4,
      contests: [
        {
          winner: 'zombie',
          alsoWon: [],
          sides: ['zombie', 'werewolf', 'werewolf', 'zombie', 'zombie', 'zombie', 'citizen'],
        },
      ],
    });
  });

  test('need a free Noble', () => {
    const table = twoDrones()
      .dawn(...turn('c'))
      .dawn(...turn('she'), 'she arrest nob');
    expect(table.outcome).toBeNull();
  });

  test('win when all but the Noble and the Priest are carriers', () => {
    const table = village({ nob: 'noble', pri: 'priest', a: 'citizen', w1: 'werewolf' });
    expect(table.dawn('nob infect a').outcome).toBeNull();
    expect(table.dawn('nob infect w1').headline).toBe('Zombies win');
  });

  test('need at least one carrier or Drone', () => {
    expect(village({ nob: 'noble', pri: 'priest' }).dawn().outcome).toBeNull();
  });

  test('are checked before the Werewolves', () => {
    const table = village({ nob: 'noble', ...PACK, a: 'citizen', b: 'citizen' });
    table.dawn('nob infect w1', 'w1 attack a', 'w2 attack a');
    table.dawn('nob infect w2', 'w1 attack b', 'w2 attack b');
    expect(table.headline).toBe('Zombies win');
  });
});

describe('Werewolves', () => {
  test('win by outnumbering the rest, and not by a tie', () => {
    const table = village({ ...PACK, a: 'citizen', b: 'citizen' }).dawn();
    expect(table.outcome).toBeNull();
    expect(table.dawn('w1 attack a', 'w2 attack a').headline).toBe('Werewolves win');
  });

  test('count only their free members', () => {
    const table = village({ ...PACK, she: 'citizen sheriff' }).dawn('she arrest w1');
    expect(table.outcome).toBeNull();
  });

  test('must outnumber prisoners too', () => {
    const table = village({ ...PACK, she: 'citizen sheriff', a: 'citizen' }).dawn('she arrest a');
    expect(table.outcome).toBeNull();
  });
});

describe('citizens', () => {
  test('win once no Werewolf and no Noble is free', () => {
    const table = village({ w1: 'werewolf', nob: 'noble', hun: 'hunter', she: 'citizen sheriff' });
    expect(table.dawn('w1 attack hun').outcome).toBeNull();
    expect(table.dawn('she arrest nob').headline).toBe('Citizens win');
  });

  test('win with a Drone still at large', () => {
    const table = village({ w1: 'werewolf', nob: 'noble', hun: 'hunter', she: 'citizen sheriff' });
    table.dawn('nob infect w1', 'w1 attack hun', 'she arrest nob');
    expect(table.outcome.contests).toEqual([
      { winner: 'citizen', alsoWon: [], sides: ['zombie', 'zombie', 'citizen', 'citizen'] },
    ]);
  });

  test('draw if none of them lives to see it', () => {
    const table = village({ ...PACK, she: 'citizen sheriff' }, { injuries: 'lasting' });
    table.dawn('she arrest w1', 'w2 attack she').dawn('she arrest w2', 'w2 attack she');
    expect(table.outcome).toMatchObject({ headline: { id: 'draw' }, contests: [{ winner: null }] });
  });
});

test('a finished game has no deadline, no choices and no next turn', () => {
  const table = village(
    { ana: 'werewolf', ben: 'hunter' },
    { schedule: { kind: 'minutes', minutes: 5 } },
  );
  table.dawn('ana attack ben');
  expect(table.game.deadline(table.state)).toBeNull();
  expect(table.choices('ben')).toEqual([]);
  expect([table.view().turn, table.last.cards]).toEqual([1, undefined]);
});

test('an open seat counts for no side', () => {
  const table = village({ ana: 'werewolf', ben: 'hunter', cy: 'citizen' }).leave('cy');
  expect(table.dawn('ana attack ben').outcome.contests[0].sides).toEqual([
    'werewolf',
    'citizen',
    null,
  ]);
});
