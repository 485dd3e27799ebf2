import { describe, expect, test } from 'vitest';
import { MORNINGS, openingsOf } from '../../../../src/games/village/wording/dawn/openings.ts';
import { BYSTANDERS, numbered, village } from '../cast.ts';

const CAST = {
  w1: 'werewolf',
  nob: 'noble',
  pri: 'priest',
  art: 'escape-artist',
  may: 'citizen mayor',
  she: 'citizen sheriff',
  ...BYSTANDERS,
};
const kill = (name) => [`w1 attack ${name}`, `lurker attack ${name}`];

/** Each plays up to a dawn at which that befalls the named player. */
const BEFALL = {
  injured: (table, name) => table.dawn(`w1 attack ${name}`),
  imprisoned: (table, name) => table.dawn(`she arrest ${name}`),
  executed: (table, name) => table.dawn(`art suspect ${name}`).dawn(`may execute ${name}`),
  foundDead: (table, name) => table.dawn(...kill(name)),
  risen: (table, name) => table.dawn(`nob infect ${name}`, ...kill(name)),
  retired: (table, name) => table.leave(name).dawns(2, 'may sit-out').retire(name).dawn(),
  freed: (table) => table.dawn('she arrest art').dawn('art escape'),
  blessed: (table, name) => table.dawn(`pri bless ${name}`),
  suspected: (table, name) => table.dawn(`art suspect ${name}`),
};

/** The small print below the sentence with these words, or null. */
function ruleAfter(table, words) {
  const lines = table.announced().split('\n');
  const index = lines.findIndex((line) => line.includes(words));
  expect(index).toBeGreaterThan(0);
  return lines[index + 1]?.startsWith('-# ') ? lines[index + 1] : null;
}

describe('the rule behind an event', () => {
  test.each([
    ['injured', 'was injured', 'One Werewolf alone cannot kill'],
    ['imprisoned', 'was sent to prison', 'Prisoners can only pick other prisoners'],
    ['executed', 'was executed', 'The Mayor did this'],
    ['foundDead', 'was found dead', 'Werewolves kill when two attack'],
    ['risen', 'rose again', 'A Drone is a zombie'],
    ['retired', 'has moved away', 'leaves the village for good'],
    ['blessed', 'blessed', 'cures the secret zombie infection'],
    ['suspected', 'The village suspects', 'The Mayor can only punish a suspect'],
  ])('is told when the first player is %s, and not for the second', (kind, words, rule) => {
    const table = village(CAST);
    expect(ruleAfter(BEFALL[kind](table, 'c1'), words)).toContain(rule);
    expect(ruleAfter(BEFALL[kind](table, 'c2'), words)).toBeNull();
  });

  test('is told at every escape, which is rare', () => {
    const table = village(CAST);
    for (let escapes = 0; escapes < 2; escapes++)
      expect(ruleAfter(BEFALL.freed(table), 'escaped from prison')).toContain('Escape Artist');
  });
});

describe('the most suspected', () => {
  /** `p1` is suspected as often as the first count says, and so on. */
  function afterSuspicion(counts) {
    const names = numbered(20);
    const picks = counts
      .flatMap((count, seat) => new Array(count).fill(names[seat]))
      .map((suspect, index) => `${names.at(-1 - index)} suspect ${suspect}`);
    const citizens = Object.fromEntries(names.map((name) => [name, 'citizen']));
    return village({ ...citizens, w1: 'werewolf' }).dawn(...picks);
  }

  test.each([
    [[1, 3, 2], 'The village suspects **p2** (3), **p3** (2) and **p1** (1).'],
    [[1, 2, 3, 4], 'The village most suspects **p4** (4), **p3** (3) and **p2** (2).'],
    [[1, 2, 2, 3], 'The village most suspects **p4** (3), **p2** (2) and **p3** (2).'],
    [[2, 2, 2, 3], 'The village most suspects **p4** (3).'],
    [[2, 2, 2, 2, 1], 'The village suspects 5 players, and nobody stands out.'],
    [[], 'Nobody alive is suspected.'],
  ])('of %j come first, with a tie named together or not at all', (counts, sentence) => {
    expect(afterSuspicion(counts).announced().split('\n')).toContain(`👀 ${sentence}`);
  });

  test('head the whole list under Players', () => {
    expect(afterSuspicion([2, 1, 2, 2, 3]).underPlayers()).toContain(
      '**p5** (3), **p1** (2), **p3** (2), **p4** (2) and **p2** (1).',
    );
  });
});

describe('the opening line', () => {
  const openingOf = (table) => /^\*(.+)\*$/m.exec(table.announced())[1];

  test('is one of at least forty, none of which serves two kinds of dawn', () => {
    const all = MORNINGS.flatMap(openingsOf);
    expect(all.length).toBeGreaterThanOrEqual(40);
    expect(new Set(all).size).toBe(all.length);
  });

  test('is calm when nothing happened that the village can see', () => {
    expect(openingsOf('calm')).toContain(openingOf(village(CAST).dawn('nob infect c1')));
  });

  test.each(['injured', 'imprisoned', 'executed', 'foundDead', 'risen', 'retired', 'freed'])(
    'fits a dawn at which somebody is %s',
    (kind) => {
      expect(openingsOf(kind === 'foundDead' ? 'found-dead' : kind)).toContain(
        openingOf(BEFALL[kind](village(CAST), 'c1')),
      );
    },
  );

  test('fits a dawn with two deaths', () => {
    const table = village(CAST)
      .dawn('c3 suspect c1')
      .dawn('may execute c1', ...kill('c2'));
    expect(openingsOf('many-dead')).toContain(openingOf(table));
  });

  test('is not calm when the game ends, even if nobody came to harm', () => {
    const table = village({ nob: 'noble', pri: 'priest', w1: 'werewolf' }).dawn('nob infect w1');
    expect(table.headline).toBe('Zombies win');
    expect(openingsOf('end')).toContain(openingOf(table));
  });

  test.each([
    ['calm', () => ['may sit-out']],
    ['injured', (name) => [`w1 attack ${name}`]],
    ['imprisoned', (name) => [`she arrest ${name}`]],
    ['foundDead', kill],
    ['risen', (name) => [`nob infect ${name}`, ...kill(name)]],
  ])('is a new one on each of five dawns in a row of one kind: %s', (_, picksAgainst) => {
    const table = village(CAST);
    const openings = ['c1', 'c2', 'c3', 'c4', 'c5'].map((name) =>
      openingOf(table.dawn(...picksAgainst(name))),
    );
    expect(new Set(openings).size).toBe(5);
  });
});

test('only the dead learn from their card who killed them', () => {
  const table = village({ ...CAST, hun: 'hunter', w2: 'werewolf' }).dawn(
    ...kill('c1'),
    'w2 attack hun',
  );
  expect(table.announced()).toMatch(/\*\*(c1|w2)\*\* and \*\*(c1|w2)\*\* were found dead\./);
  expect(table.card('c1')).toContain('Werewolves killed you on turn 1.');
  expect(table.card('w2')).toContain('You attacked the Hunter alone on turn 1, and were shot.');
});
