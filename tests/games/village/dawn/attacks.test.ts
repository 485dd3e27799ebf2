import { describe, expect, test } from 'vitest';
import { BYSTANDERS, village } from '../cast.ts';

const WOLVES = { w1: 'werewolf', w2: 'werewolf', w3: 'werewolf' };
const cast = (ben) => ({ ...WOLVES, ben, doc: 'doctor', may: 'citizen mayor', ...BYSTANDERS });
const attacksOnBen = (count) =>
  Object.keys(WOLVES)
    .slice(0, count)
    .map((wolf) => `${wolf} attack ben`);

describe('the attack table', () => {
  test.each([
    ['citizen', 1, false, ['injured'], []],
    ['citizen', 1, true, [], []],
    ['citizen', 2, false, ['dead'], []],
    ['citizen', 2, true, ['injured'], []],
    ['citizen', 3, false, ['dead'], []],
    ['citizen', 3, true, ['dead'], []],
    ['hunter', 1, false, [], ['dead']],
    ['hunter', 1, true, [], []],
    ['hunter', 2, false, ['dead'], []],
    ['hunter', 2, true, ['injured'], []],
    ['hunter', 3, false, ['dead'], []],
    ['hunter', 3, true, ['dead'], []],
    ['noble', 2, false, ['dead'], []],
    ['werewolf', 1, false, [], []],
    ['werewolf', 3, false, [], []],
    ['werewolf', 3, true, [], []],
  ])(
    'a %s, %i attacking, medicine %s: target %j, attacker %j',
    (role, count, dosed, target, attacker) => {
      const table = village(cast(role)).pick(...attacksOnBen(count));
      table.dawn(`doc second-dose ${dosed ? 'ben' : 'c1'}`);
      expect([table.marks('ben'), table.marks('w1')]).toEqual([target, attacker]);
    },
  );

  test.each(['ben', 'c1'])('a Werewolf meets each attacker, with a dose for %s', (patient) => {
    const table = village(cast('werewolf')).dawn(...attacksOnBen(2), `doc first-dose ${patient}`);
    expect(table.told('ben')).toEqual([
      expect.stringContaining('w1'),
      expect.stringContaining('w2'),
    ]);
    expect(table.told('w1')).toEqual([expect.stringContaining('ben')]);
    expect(table.card('w1')).toContain('**Werewolves you know of:** ben\n');
  });
});

test('Werewolves who share a victim learn nothing, and nor does the Doctor', () => {
  const table = village(cast('citizen')).dawn(...attacksOnBen(2), 'doc first-dose ben');
  expect(table.notes).toEqual([]);
});

test('a Werewolf cannot tell whether the one they attacked also attacked them', () => {
  const oneWay = village(cast('citizen')).dawn('w1 attack w2');
  const bothWays = village(cast('citizen')).dawn('w1 attack w2', 'w2 attack w1');
  expect(bothWays.told('w1')).toEqual(oneWay.told('w1'));
});

test('medicine lasts one turn', () => {
  const table = village(cast('citizen')).dawn('doc first-dose ben').dawn('w1 attack ben');
  expect(table.marks('ben')).toEqual(['injured']);
});

test('an injury is announced, and healed by the next dawn', () => {
  const table = village(cast('citizen')).dawn('w1 attack ben');
  expect(table.announced()).toContain('**ben** was injured.');
  expect(table.dawn().marks('ben')).toEqual([]);
});

test('two injuries in a row do not kill', () => {
  expect(village(cast('citizen')).dawns(2, 'w1 attack ben').marks('ben')).toEqual(['injured']);
});

test('an execution kills in spite of medicine', () => {
  const table = village(cast('citizen')).dawn('c1 suspect ben');
  table.dawn('may execute ben', 'doc first-dose ben');
  expect(table.marks('ben')).toEqual(['dead']);
});

test('medicine does not save an attacker from the Hunter', () => {
  const table = village(cast('hunter')).dawn('w1 attack ben', 'doc first-dose w1');
  expect(table.marks('w1')).toEqual(['dead']);
});

test('a Hunter who is executed still kills a lone attacker', () => {
  const table = village(cast('hunter'))
    .dawn('c1 suspect ben')
    .dawn('may execute ben', 'w1 attack ben');
  expect(table.announced()).toContain('**ben** was executed.');
  expect(table.announced()).toContain('**w1** was found dead.');
});

test("the Hunter's kill is reported like any other, in seat order", () => {
  const table = village(cast('hunter')).dawn('w1 attack c1', 'w2 attack c1', 'w3 attack ben');
  expect(table.announced()).toContain('🪦 **w3** and **c1** were found dead.\n');
});

test('someone executed and mauled is reported once, as executed', () => {
  const table = village(cast('citizen')).dawn('c1 suspect ben');
  table.dawn('may execute ben', ...attacksOnBen(2));
  expect(table.announced().match(/.*\bben\b.*/g)).toEqual(['⚖️ **ben** was executed.']);
});

test('a Werewolf executed at this dawn still attacks', () => {
  const table = village(cast('citizen'))
    .dawn('c1 suspect w1')
    .dawn('may execute w1', 'w1 attack ben');
  expect(table.marks('ben')).toEqual(['injured']);
});
