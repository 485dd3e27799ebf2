import { describe, expect, test } from 'vitest';
import { Random } from '../../../../src/engine/random.ts';
import { EXTRA_ROLES } from '../../../../src/games/village/cast/roles.ts';
import { village as game } from '../../../../src/games/village/index.ts';
import { castOption } from '../../../../src/games/village/set-up/cast-option.ts';
import { writeCast } from '../../../../src/games/village/set-up/cast-wish.ts';
import { readCast } from '../../../../src/games/village/set-up/read-cast.ts';
import { randomCast } from '../../../support/random-cast.ts';
import { settingsOf } from '../../../support/settings.ts';
import { dealt, numbered } from '../cast.ts';

const [{ suggest }] = castOption.fields;
const casting = (typed, more) => ({ rules: 'standard', cast: readCast(typed).value, ...more });
const dealOf = (typed, seats, seed, more) => dealt(numbered(seats), casting(typed, more), seed);
const censusOf = (table) =>
  Object.fromEntries(Object.entries(table.view().census).filter(([, count]) => count));
const objectionTo = (typed, seats, more) =>
  game.objection(
    settingsOf(game, { schedule: { kind: 'manual' }, ...casting(typed, more) }),
    seats,
  );

describe('a typed cast', () => {
  test.each([
    '2 doctors, no zombie noble, jester',
    'Two Doctors; a JESTER; without the Zombie-Noble.',
    '2 doctor and a jester but no zombies',
    'jester + 2x doc & no noble',
    'doctors: 2\r\nnoble = 0\r\njester x1',
    '２ doctors， 0 nobles， fool',
  ])('%j is the same as the clean form', (typed) => {
    expect(writeCast(readCast(typed).value)).toBe('2 doctors, no zombie noble, jester');
  });

  test.each([
    ['4 wolves', '4 werewolves'],
    ['everything but the jester', 'everything, no jester'],
    ['classic but with a jester', 'classic, jester'],
    ['classic but 2 doctors', 'classic, 2 doctors'],
    ['surprise (no jester)', 'surprise, no jester'],
    ['priest: none, sheriff: no', 'no priest, no sheriff'],
    ['jester and doctor x2', '2 doctors, jester'],
    ['no doctor or psychic', 'no doctor, no psychic'],
    ['no sheriff, body guard', 'bodyguard, no sheriff'],
    ['No Jester, SURPRISE', 'surprise, no jester'],
    ['surprise (a few extra roles, drawn at the deal)', 'surprise'],
  ])('%j is %j', (typed, clean) => {
    expect(writeCast(readCast(typed).value)).toBe(clean);
  });

  test.each(['', ' , ', 'usual', 'Default', 'none'])('%j is the usual deal', (typed) => {
    expect(readCast(typed)).toEqual({ value: null });
  });

  test.each([
    ['2 docters', 'Did you mean `doctor`?'],
    ['vampire', 'I do not know "vampire" in a cast. I know `werewolf`'],
    ['constructor', 'I do not know "constructor"'],
    ['no noble and jester', 'Write `1 jester` or `no jester`'],
    ['doctors', 'How many Doctors'],
    ['werewolf', 'How many Werewolves'],
    ['+1 werewolf', 'the whole number that you want in all'],
    ...[
      '1.5 doctors',
      'add 1 werewolf',
      'remove a hunter',
      '-jester\n-watcher',
      'everything - jester',
      'without 1 hunter',
    ].map((typed) => [typed, 'the whole number']),
    ['hunter x2 doctor x3', 'Put a comma between'],
    ['without priest, hunter', 'if you want the Hunter or not'],
    ['no doctor, psychic, or hunter', 'put `no` before each role'],
    ['2 surprises', 'A preset stands by itself'],
    ['no surprise', 'A preset stands by itself'],
    ['jester, 2', 'has no role with it'],
    ['2 zombie nobles', 'at most 1 Zombie Noble'],
    [`${'9'.repeat(40)} werewolves`, 'room for that many'],
    ['2 doctors, no doctor', 'twice, with different numbers'],
    ['classic, surprise', 'either `classic` or `surprise`'],
    ['5 citizens', 'take the seats that are left'],
    ['no mayor', 'one Mayor'],
    ['🐺🐺', 'Write a cast such as'],
  ])('%j is refused with its cause', (typed, cause) => {
    expect(readCast(typed).refusal).toContain(cause);
  });
});

test('suggestions complete the last change, keep the earlier ones, and can all be read', () => {
  const valuesFor = (typed) => suggest(typed).map(({ value }) => value);
  expect(valuesFor('').slice(0, 4)).toEqual(['surprise', 'classic', 'everything', 'bodyguard']);
  expect(valuesFor('2 doctors, no z')).toEqual(['2 doctors, no zombie noble']);
  expect(valuesFor('jester, 5 w')).toEqual(['5 werewolves, jester']);
  expect(valuesFor('Jester')[0]).toBe('jester');
  for (const { name, value } of suggest('')) expect(writeCast(readCast(name).value)).toBe(value);
});

describe('the deal', () => {
  test('changes what is named, and follows the rule set for the rest', () => {
    expect(censusOf(dealOf('2 doctors, no zombie noble, jester', 25))).toEqual({
      werewolf: 7,
      doctor: 2,
      psychic: 1,
      priest: 1,
      hunter: 1,
      'escape-artist': 1,
      jester: 1,
      citizen: 11,
    });
  });

  test('goes outside a quarter to a third, and counts a Trickster as a Werewolf', () => {
    expect(censusOf(dealOf('4 werewolves, trickster', 25))).toMatchObject({
      werewolf: 3,
      trickster: 1,
    });
    expect(censusOf(dealOf('trickster', 25, 'any', { werewolves: 4 }))).toMatchObject({
      werewolf: 5,
      trickster: 1,
    });
  });

  test('adds or leaves out the Sheriff', () => {
    expect(
      [dealOf('sheriff', 9), dealOf('no sheriff', 25)].map((one) => one.view().sheriffDealt),
    ).toEqual([true, false]);
  });

  test('of `surprise` draws other roles each time, but never one that is named', () => {
    const drawn = numbered(12).map((seed) => {
      const census = censusOf(dealOf('surprise, no jester', 25, seed));
      return EXTRA_ROLES.map(({ id }) => id).filter((id) => id in census);
    });
    expect(drawn.map(({ length }) => length)).toEqual(drawn.map(() => 3));
    expect([...new Set(drawn.flat())].sort()).toEqual([
      'bodyguard',
      'medium',
      'trickster',
      'watcher',
    ]);
  });

  test('of any cast that is allowed fills every seat, has a Mayor, and is not decided already', () => {
    const random = new Random('casts', 'deal');
    for (let round = 0; round < 300; round++) {
      const seats = 9 + random.below(32);
      const typed = randomCast(random, seats);
      const table = dealOf(typed, seats, typed);
      expect(table.state.players, typed).toHaveLength(seats);
      expect(table.role(table.names[table.state.mayor]), typed).toBe('Citizen');
      expect(table.dawn().outcome, typed).toBeNull();
      const wish = readCast(typed).value;
      expect(readCast(writeCast(wish)).value).toEqual(wish);
    }
  });

  test.each([
    ['no werewolves', 25, 'That cast cannot be played. A village needs at least one Werewolf.'],
    ['20 werewolves', 25, 'That cast cannot be played. Werewolves have to be fewer than half'],
    ['1 werewolf, 2 tricksters', 25, 'more Tricksters than Werewolves'],
    ['6 werewolves', 12, 'fewer than half of the players. It works with 13.'],
    ['3 doctors, jester', 9, 'too few seats for all its roles'],
    ['everything', 18, '19 players or more. It works with 19.'],
  ])('of %j to %i is refused with the reason', (typed, seats, reason) => {
    expect(objectionTo(typed, seats)).toContain(reason);
  });

  test('takes the number of Werewolves only once', () => {
    expect(objectionTo('4 werewolves', 25, { werewolves: 7 })).toContain(
      'either in `cast` or in `werewolves`',
    );
  });
});
