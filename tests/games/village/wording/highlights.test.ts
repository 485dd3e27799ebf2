import { describe, expect, test } from 'vitest';
import { drawUpAccount } from '../../../../src/engine/contract/account.ts';
import { village as game } from '../../../../src/games/village/index.ts';
import { BYSTANDERS, dealt, numbered, practiseTurn, village } from '../cast.ts';

const CAST = {
  w1: 'werewolf',
  nob: 'noble',
  doc: 'doctor',
  psy: 'psychic',
  hun: 'hunter',
  may: 'citizen mayor',
  ...BYSTANDERS,
};
const kill = (name) => [`w1 attack ${name}`, `lurker attack ${name}`];
const told = (table) =>
  game.wording.highlights(table.account, table.info, { ...table.state.settings, cast: null });

test('a game in which nothing happened has none, whatever was on the cards', () => {
  expect(
    told(
      village(CAST)
        .dawn()
        .pick(...kill('c1')),
    ),
  ).toBeNull();
});

describe('turning points', () => {
  test('are the five weightiest, in order, with the role that each player had then', () => {
    const table = village(CAST)
      .dawn(...kill('c1'), 'nob infect doc')
      .dawn(...kill('doc'))
      .dawn(...kill('psy'), 'c2 suspect w1')
      .dawn('may execute w1', 'c2 suspect nob')
      .dawn('may execute nob', 'c2 suspect lurker')
      .dawn('may execute lurker');
    expect(told(table).split('\n\n')[0].split('\n')).toEqual([
      '### Turning points',
      '- **Turn 1, the first death:** c1, a Citizen, was killed by Werewolves.',
      '- **Turn 2, the first Drone:** doc, the Doctor, was killed by Werewolves. doc rose as a Drone.',
      '- **Turn 4, the first Werewolf caught:** w1, a Werewolf, was executed. The Mayor was may.',
      '- **Turn 5:** nob, the Zombie Noble, was executed. The Mayor was may.',
      '- **Turn 6, the last blow:** lurker, a Werewolf, was executed. The Mayor was may.',
    ]);
  });

  test('tell an event once, however many reasons it has', () => {
    expect(told(village(CAST).dawn('w1 attack hun'))).toBe(
      '### Turning points\n- **Turn 1, the first death:** w1, a Werewolf, was killed by the Hunter.',
    );
  });
});

describe('a dose', () => {
  const dosed = (name) => `doc first-dose ${name}`;
  const SAVED = '**The dose that saved a life:** doc treated c1 on turn 2.';
  const TIMELY = '**A timely dose:** doc treated c1 on turn 2, and it held off an attack.';

  test.each([
    ['against two attackers', 'heal', [], kill('c1'), SAVED],
    ['against one', 'lasting', [], ['w1 attack c1'], TIMELY],
    [
      'against one, after an injury that lasts',
      'lasting',
      ['w1 attack c1'],
      ['w1 attack c1'],
      SAVED,
    ],
    ['against one, after an injury that heals', 'heal', ['w1 attack c1'], ['w1 attack c1'], TIMELY],
  ])('%s is honoured for what it did', (_, injuries, before, attacks, honour) => {
    const played = (...more) =>
      village(CAST, { injuries })
        .dawn(...before)
        .dawn(...attacks, ...more);
    expect(told(played(dosed('c1')))).toContain(honour);
    expect(played().marks('c1').includes('dead')).toBe(honour === SAVED);
  });

  test('saves no life that is lost at the same dawn', () => {
    const table = village(CAST)
      .dawn('c2 suspect c1')
      .dawn(...kill('c1'), dosed('c1'), 'may execute c1');
    expect(told(table)).not.toContain('dose');
  });
});

test('a reading counts for the honour only if the Psychic lived to be told', () => {
  const after = (...others) =>
    told(
      village(CAST)
        .dawn('psy read w1')
        .dawn('psy read lurker', ...others),
    ) ?? '';
  expect(after()).toContain('Second sight');
  expect(after(...kill('psy'))).not.toContain('Second sight');
});

test('the best ghosts share their honour, and a wrong guess earns none', () => {
  const table = village(CAST);
  for (const name of ['c1', 'c2', 'c3', 'c4']) table.dawn(...kill(name));
  expect(told(table.dawn('c1 guess nob'))).not.toContain('ghost');
  table.dawn('c1 guess w1', 'c2 guess w1', 'c3 guess w1', 'c4 guess w1');
  expect(told(table)).toContain('**Best ghost:** c2, c3 and c4, with 1 right of 1 guess.');
});

test('honours go to whoever held the seat at the time', () => {
  const table = village(CAST)
    .dawn(...kill('c1'), 'doc first-dose c1', 'psy read w1', 'c2 suspect w1', 'c4 suspect c3')
    .dawn('psy read lurker', 'c2 suspect w1', 'c4 suspect c3');
  const replaced = ['doc', 'psy', 'c1', 'c2', 'c3'];
  const factsBefore = table.facts.length;
  table.dawn('c2 suspect w1', 'c4 suspect c3');
  const account = drawUpAccount({
    headline: table.account.headline,
    secrets: game.secrets(table.state),
    facts: table.facts,
    handovers: replaced.map((name) => ({ seat: table.seat(name), factsBefore })),
  });
  const names = [...table.names.map(() => 'a later holder'), ...replaced];
  const text = game.wording.highlights(
    account,
    { name: (holder) => names[holder] },
    { ...table.state.settings, cast: null },
  );
  expect(text.split('\n')).toEqual([
    '### Honours',
    '💊 **The dose that saved a life:** doc treated c1 on turn 1.',
    '🔮 **Second sight:** psy read 2 Werewolves.',
    '👀 **Sharpest eye:** c2 suspected a Werewolf twice.',
    '🐑 **Most wronged:** c3, innocent and suspected twice.',
  ]);
});

test.each([9, 17, 25, 40])('a whole game of %i with long names gets a short opening', (seats) => {
  const table = dealt(numbered(seats).map((name) => name.padEnd(45, 'm')));
  while (table.outcome === null && table.view().turn < 60) practiseTurn(table);
  expect(told(table)).toMatch(/^### Turning points\n(- .+\n){2,5}\n### Honours(\n.+){1,5}$/);
  expect(told(table)).not.toMatch(/undefined|NaN/);
  expect(told(table).length).toBeLessThan(2000);
});
