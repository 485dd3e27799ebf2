import { expect, test } from 'vitest';
import { BYSTANDERS, village } from '../cast.ts';

const CAST = {
  w1: 'werewolf',
  w2: 'werewolf',
  bod: 'bodyguard',
  wat: 'watcher',
  jes: 'jester',
  psy: 'psychic',
  may: 'citizen mayor',
  she: 'citizen sheriff',
  ...BYSTANDERS,
};
const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const kill = (name) => [`w1 attack ${name}`, `w2 attack ${name}`];

/** Whom this practice player names with the pick after those turns, over several seeds. */
function named(name, verb, turns, cast = CAST) {
  const targets = SEEDS.map((seed) => {
    const table = village(cast, { rules: 'standard', injuries: 'heal' }, { seed });
    for (const picks of turns) table.dawn(...picks);
    const move = table.play
      .practiceMoves(table.state, table.seat(name))
      .find((one) => one.verb === verb);
    return move && table.names[move.seats[0]];
  });
  return [...new Set(targets)];
}

test('a Bodyguard and a Watcher go where the Werewolves are likely to return', () => {
  const turns = [['w1 attack c1']];
  expect([named('bod', 'guard', turns), named('wat', 'watch', turns)]).toEqual([['c1'], ['c1']]);
});

test('a Watcher suspects whoever was with the injured', () => {
  expect(named('wat', 'suspect', [['w1 attack c1', 'wat watch c1']])).toEqual(['w1']);
});

test('a Jester puts no rival further ahead', () => {
  expect(named('jes', 'suspect', [['c1 suspect c3', 'c2 suspect c3']])).not.toContain('c3');
});

test('a dead Psychic guesses the Werewolf that they read, and a dead Werewolf never the pack', () => {
  expect(named('psy', 'guess', [['psy read lurker'], kill('psy')])).toEqual(['lurker']);
  const turns = [
    ['w1 attack w2', 'c1 suspect w1'],
    ['may execute w1', 'c1 suspect w2'],
  ];
  expect(named('w1', 'guess', turns)).not.toContain('w2');
});

test('the living often follow an omen', () => {
  const turns = [kill('c1'), kill('c2'), ['c1 guess lurker', 'c2 guess lurker', 'c3 suspect w1']];
  expect(named('c4', 'suspect', turns)).toContain('lurker');
});

test('a Mayor pardons somebody who is cleared, and a Werewolf in that office the pack', () => {
  expect(named('may', 'pardon', [['she arrest c1', 'w1 attack c1'], ['she arrest c2']])).toEqual([
    'c1',
  ]);
  const cast = { ...CAST, may: 'werewolf mayor' };
  expect(
    named('may', 'pardon', [['may attack w1', 'she arrest w1'], ['she arrest c2']], cast),
  ).toEqual(['w1']);
});

test('a Mayor who has been warned obeys the village, though they know of a Werewolf', () => {
  const most = ['c1', 'c2', 'c3', 'c4', 'c5', 'bod', 'wat', 'jes'].map(
    (name) => `${name} suspect c6`,
  );
  const cast = { ...CAST, may: 'psychic mayor' };
  const turn = [...most, 'she suspect w1', 'may read w1'];
  expect([
    named('may', 'execute', [turn], cast),
    named('may', 'execute', [turn, turn], cast),
  ]).toEqual([['w1'], ['c6']]);
});
