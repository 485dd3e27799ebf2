import { describe, expect, test } from 'vitest';
import { BYSTANDERS, village } from '../cast.ts';

const CAST = {
  may: 'citizen mayor',
  she: 'citizen sheriff',
  w1: 'werewolf',
  w2: 'werewolf',
  ...BYSTANDERS,
};
const kill = (name) => [`w1 attack ${name}`, `w2 attack ${name}`];
const election = (options) => village(CAST, {}, options).dawn(...kill('may'));
const holder = (table, office) => table.names.find((name) => table.marks(name).includes(office));

describe('the deputy', () => {
  test('is not told, and stands until another is named', () => {
    const table = village(CAST).dawn('she deputy c1').dawn('she deputy nobody');
    expect(holder(table, 'Deputy')).toBe('c1');
    expect(table.view('c1')).toEqual(village(CAST).dawns(2).view('c1'));
    expect(holder(table.dawn('she deputy c2'), 'Deputy')).toBe('c2');
  });

  test('succeeds in private, even if named this turn, and has no deputy', () => {
    const table = village(CAST)
      .dawn('she deputy c1')
      .dawn('she deputy w1', ...kill('she'));
    expect([holder(table, 'Sheriff'), holder(table, 'Deputy')]).toEqual(['w1', undefined]);
    expect(table.told('w1')).toEqual([expect.stringContaining('You are the **Sheriff** now')]);
    expect(table.announced()).not.toContain('Sheriff');
  });

  test('stops being one when killed', () => {
    const table = village(CAST)
      .dawn('she deputy c1')
      .dawn(...kill('c1'));
    expect(holder(table, 'Deputy')).toBeUndefined();
  });

  test('killed beside the Sheriff, ends the office', () => {
    const table = village(CAST).dawn('she deputy c1', 'c2 suspect c1');
    expect(holder(table.dawn('may execute c1', ...kill('she')), 'Sheriff')).toBeUndefined();
  });
});

describe('an election', () => {
  test("follows the Mayor's death, beside the usual picks", () => {
    const table = election();
    expect(table.announced()).toContain('lost its Mayor');
    expect(table.board()).toContain('vote for a new Mayor');
    expect(table.labels('c1')).toEqual(['Elect', 'Suspect', 'Sit this turn out']);
    expect(table.labels('may')).toEqual(['Guess', 'Sit this turn out']);
  });

  test('goes to the most votes, and names only the winner', () => {
    const table = election().dawn('w1 elect w1', 'c1 elect w1', 'c2 elect c3', 'c1 suspect c4');
    expect(table.announced()).toContain('**w1** got the most votes, and is the new Mayor');
    expect(table.announced()).not.toContain('c3');
    expect(table.underPlayers()).toContain('**Mayor:** w1');
    expect(table.labels('w1')).toEqual(['Attack', 'Execute', 'Imprison', 'Sit this turn out']);
  });

  test('draws a tie by lot among the leaders', () => {
    const winners = Array.from({ length: 20 }, (_, seed) => {
      const votes = ['c1 elect c1', 'c2 elect c1', 'c3 elect c3', 'c4 elect c3', 'c5 elect c5'];
      return holder(election({ seed: `lot ${seed}` }).dawn(...votes), 'Mayor');
    });
    expect(new Set(winners)).toEqual(new Set(['c1', 'c3']));
  });

  test.each([[kill('c1')], [['she arrest c1']]])('voids the votes for c1 after %j', (picks) => {
    const table = election().dawn('c2 elect c1', 'c3 elect c1', 'c4 elect c5', ...picks);
    expect(holder(table, 'Mayor')).toBe('c5');
  });

  test('is held again without a valid vote', () => {
    const table = election().dawn('c2 elect c1', 'she arrest c1');
    expect(table.announced()).toContain('The election had no winner');
    expect(table.labels('c2')).toContain('Elect');
  });

  test('lets a prisoner vote but not stand', () => {
    const table = village(CAST).dawn('she arrest c1', ...kill('may'));
    expect(table.menu('c1', 'elect')).not.toContain('c1');
    expect(holder(table.dawn('c1 elect she'), 'Mayor')).toBe('she');
    expect(table.marks('she')).toEqual(['Mayor', 'Sheriff']);
  });
});

describe('patience', () => {
  const calm = ['w1 attack c1', 'c2 suspect c3'];

  test('runs out after five calm dawns, injuries or not', () => {
    const table = village(CAST).dawns(4, ...calm);
    expect(holder(table, 'Mayor')).toBe('may');
    table.dawn(...calm);
    expect(table.announced()).toContain('lost patience');
    expect([holder(table, 'Mayor'), table.view().election]).toEqual([undefined, true]);
  });

  test.each([[kill('c4')], [['she arrest c4']]])('is renewed by %j', (picks) => {
    const table = village(CAST)
      .dawns(4, ...calm)
      .dawn(...picks)
      .dawns(4, ...calm);
    expect(holder(table, 'Mayor')).toBe('may');
  });

  test('is renewed by an escape', () => {
    const table = village({ ...CAST, art: 'escape-artist' }).dawn('she arrest art');
    table
      .dawns(4, ...calm)
      .dawn('art escape')
      .dawns(4, ...calm);
    expect(holder(table, 'Mayor')).toBe('may');
  });

  test('is renewed by a new Mayor, and can run out again', () => {
    const table = village(CAST)
      .dawns(5, ...calm)
      .dawn('c1 elect c5')
      .dawns(4, ...calm);
    expect(holder(table, 'Mayor')).toBe('c5');
    expect(holder(table.dawn(...calm), 'Mayor')).toBeUndefined();
  });

  test('must have run out before the host can call a draw', () => {
    const table = village(CAST).dawns(4, ...calm);
    expect(table.objection({ name: 'draw' })).toContain('not stuck yet');
    table
      .dawn(...calm)
      .dawn('c1 elect c5')
      .order({ name: 'draw' });
    expect(table.outcome).toMatchObject({ headline: { id: 'draw' }, contests: [{ winner: null }] });
  });
});

describe('a loop of arrests and escapes', () => {
  const loops = (count, table = village({ ...CAST, art: 'escape-artist' })) => {
    for (let loop = 0; loop < count; loop++) table.dawn('she arrest art').dawn('art escape');
    return table;
  };

  test('lets the host call a draw from the third escape, and leaves the Mayor in office', () => {
    const table = loops(2);
    expect(table.objection({ name: 'draw' })).toContain('not stuck yet');
    expect(loops(1, table).board()).toContain('`/host draw` can end it in a draw');
    expect(holder(table, 'Mayor')).toBe('may');
    expect(table.dawn('she arrest art').order({ name: 'draw' }).headline).toBe('Draw');
  });

  test('is broken by a death', () => {
    const table = loops(2, loops(3).dawn(...kill('c4')));
    expect(table.objection({ name: 'draw' })).toContain('not stuck yet');
    expect(table.board()).not.toContain('draw');
  });
});

describe('the suspicion list', () => {
  test('counts suspects, the most suspected first, and names no accuser', () => {
    const table = village(CAST).dawn('c1 suspect c4', 'c2 suspect c4', 'c3 suspect w1');
    expect(table.announced()).toContain('suspects **c4** (2) and **w1** (1).');
    expect(table.announced()).not.toMatch(/c[123]/);
  });

  test('replaces the old one', () => {
    expect(village(CAST).dawn('c1 suspect c4').dawn('c1 suspect c5').suspicion).toEqual({ c5: 1 });
  });

  test('leaves out the killed, but counts their own suspicion', () => {
    const table = village(CAST).dawn('c1 suspect c2', 'c2 suspect c3', ...kill('c2'));
    expect(table.suspicion).toEqual({ c3: 1 });
  });

  test('limits the Mayor, who has nobody on turn 1 and never themselves', () => {
    const table = village(CAST);
    expect(table.labels('may')).toEqual(['Suspect', 'Sit this turn out']);
    expect(table.dawn('c1 suspect c4', 'c2 suspect may').menu('may', 'execute')).toEqual(['c4']);
  });
});
