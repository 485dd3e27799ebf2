import { describe, expect, test } from 'vitest';
import { BYSTANDERS, village } from '../cast.ts';

// The rules that give the village and its dead a say: omens, recall, pardons, votes and open ballots.

/** Twelve players. */
const CAST = {
  w1: 'werewolf',
  w2: 'werewolf',
  may: 'citizen mayor',
  she: 'citizen sheriff',
  esc: 'escape-artist',
  ...BYSTANDERS,
};
const table = (houseRules) => village(CAST, { rules: 'standard', injuries: 'heal', ...houseRules });
const ACCUSERS = ['c1', 'c2', 'c3', 'c4', 'c5', 'c6', 'she'];
const suspect = (name, count) => ACCUSERS.slice(0, count).map((one) => `${one} suspect ${name}`);
const kill = (name) => [`w1 attack ${name}`, `w2 attack ${name}`];

describe('an omen', () => {
  const withGhosts = (houseRules) =>
    ['c1', 'c2', 'c3', 'c4'].reduce((after, name) => after.dawn(...kill(name)), table(houseRules));
  const omenIn = (after) => /the ghosts point at \*\*(\w+)/.exec(after.announced())?.[1];

  test.each([
    [['c1 guess w1', 'c2 guess w1', 'c3 guess c5'], 'w1'],
    [['c1 guess c5', 'c2 guess c5'], 'c5'],
    [['c1 guess w1'], undefined],
    [['c1 guess w1', 'c2 guess w1', 'c3 guess w2', 'c4 guess w2'], undefined],
    [['c1 guess c5', 'c2 guess c5', ...kill('c5')], undefined],
  ])('after %j names %s', (picks, named) => {
    expect(omenIn(withGhosts().dawn(...picks))).toBe(named);
  });

  test('lasts one turn', () => {
    const after = withGhosts().dawn('c1 guess w1', 'c2 guess w1');
    expect(after.underPlayers()).toContain('**Named by the omen:** w1');
    expect(after.dawn().underPlayers()).not.toContain('Named by the omen');
  });

  test.each([{ omens: 'off' }, { rules: 'original' }])('does not come with %o', (houseRules) => {
    expect(omenIn(withGhosts(houseRules).dawn('c1 guess w1', 'c2 guess w1'))).toBeUndefined();
  });
});

describe('a Mayor who leaves somebody free whom more than half suspect', () => {
  const isMayor = (after) => after.marks('may').includes('Mayor');
  const warned = (houseRules) => table(houseRules).dawns(2, ...suspect('w1', 7));

  test('is warned, and thrown out the second time running, and an election follows', () => {
    const after = warned();
    expect(after.announced()).toContain('the Mayor is thrown out');
    expect(after.card('may')).toContain('the village throws you out');
    after.dawn();
    expect([isMayor(after), after.view().election]).toEqual([false, true]);
    expect(after.announced()).toContain('The village has thrown its Mayor out.');
    expect(after.announced()).not.toContain('**may**');
    expect(after.told('may')).toEqual([expect.stringContaining('no longer the Mayor')]);
    expect(after.dawn('c1 elect c2', ...suspect('w1', 7)).view().mayorWarned).toBe(false);
  });

  test('is thrown out for executing innocents instead', () => {
    const picks = [...suspect('w1', 7), 'w1 suspect esc', 'w2 suspect lurker'];
    const after = table()
      .dawn(...picks)
      .dawn(...picks.slice(0, -2), 'w2 suspect lurker', 'may execute esc');
    expect(isMayor(after.dawn('may execute lurker'))).toBe(false);
  });

  test.each(['may execute w1', 'may imprison w1', 'she arrest w1'])('stays after "%s"', (pick) => {
    expect(isMayor(warned().dawn(pick))).toBe(true);
  });

  test('stays if it is exactly half, or not twice running, or the rule is off', () => {
    expect(isMayor(table().dawns(4, ...suspect('w1', 6)))).toBe(true);
    const withABreak = table()
      .dawn(...suspect('w1', 7))
      .dawn()
      .dawn(...suspect('w1', 7))
      .dawn();
    expect(isMayor(withABreak)).toBe(true);
    for (const houseRules of [{ recall: 'off' }, { rules: 'original' }])
      expect(isMayor(warned(houseRules).dawn())).toBe(true);
  });
});

describe('a pardon', () => {
  const withPrisoners = (houseRules) =>
    table(houseRules).dawn('she arrest c1').dawn('she arrest esc', 'c2 suspect w1');

  test('frees one prisoner, in public', () => {
    const after = withPrisoners();
    expect(after.menu('may', 'pardon')).toEqual(['esc', 'c1']);
    after.dawn('may pardon c1');
    expect([after.marks('c1'), after.marks('esc')]).toEqual([[], ['in prison']]);
    expect(after.announced()).toContain('The Mayor pardoned **c1**');
  });

  test('takes the place of a sentence, and the other way round', () => {
    const pardoned = withPrisoners().dawn('may execute w1', 'may pardon c1');
    expect([pardoned.marks('w1'), pardoned.marks('c1')]).toEqual([[], []]);
    const sentenced = withPrisoners().dawn('may pardon c1', 'may imprison w1');
    expect([sentenced.marks('w1'), sentenced.marks('c1')]).toEqual([['in prison'], ['in prison']]);
  });

  test('is not told of for somebody who escapes or is killed at that dawn', () => {
    for (const picks of [['esc escape'], kill('c1')])
      expect(
        withPrisoners()
          .dawn('may pardon c1', ...picks)
          .announced(),
      ).not.toContain('pardon');
  });

  test('in turn with arrests lets the host call a draw', () => {
    const after = table();
    for (let round = 0; round < 3; round++) after.dawn('she arrest c1').dawn('may pardon c1');
    expect(after.objection({ name: 'draw' })).toBeNull();
  });

  test.each([{ pardons: 'off' }, { rules: 'original' }])(
    'is not on the card with %o',
    (houseRules) => {
      expect(withPrisoners(houseRules).labels('may')).not.toContain('Pardon');
    },
  );
});

describe('`execution:vote`', () => {
  const byVote = (...picks) => table({ execution: 'vote' }).dawn(...picks);

  test('executes the top suspect at that dawn, if a third name them', () => {
    const after = byVote(...suspect('w1', 4), 'w1 suspect c1');
    expect(after.announced()).toMatch(/\*\*w1\*\* was executed\.\n-# The village did this/);
    expect(after.card('w1')).toContain('The village voted to execute you');
    expect(byVote(...suspect('w1', 3)).marks('w1')).toEqual([]);
  });

  test('executes nobody on a tie', () => {
    const rivals = ['w1', 'w2', 'lurker', 'may'].map((name) => `${name} suspect c6`);
    expect(byVote(...suspect('w1', 4), ...rivals).announced()).not.toContain('executed');
  });

  test('leaves the Mayor the prison alone', () => {
    const after = byVote('c1 suspect w1', 'she arrest c2');
    expect(after.labels('may')).toEqual(['Imprison', 'Pardon', 'Suspect', 'Sit this turn out']);
  });
});

test('`ballots:open` names the accusers, also of somebody whom they had executed', () => {
  const picks = [...suspect('w1', 4), 'w1 suspect c1'];
  const open = table({ ballots: 'open', execution: 'vote' }).dawn(...picks);
  for (const text of [open.announced(), open.underPlayers()]) {
    expect(text).toContain('c1, c2, c3 and c4 suspected **w1**.');
    expect(text).toContain('w1 suspected **c1**.');
  }
  expect(
    table()
      .dawn(...picks)
      .view().accusations,
  ).toEqual([]);
});
