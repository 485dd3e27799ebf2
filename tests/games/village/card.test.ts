import { expect, test } from 'vitest';
import { BYSTANDERS, village } from './cast.ts';

const CAST = {
  w1: 'werewolf',
  w2: 'werewolf',
  doc: 'doctor',
  psy: 'psychic',
  nob: 'noble',
  pri: 'priest',
  hun: 'hunter',
  art: 'escape-artist',
  may: 'citizen mayor',
  she: 'citizen sheriff',
  ...BYSTANDERS,
};

test.each([
  ['c1', ['Suspect']],
  ['w1', ['Attack']],
  ['doc', ['First dose', 'Second dose']],
  ['psy', ['Read']],
  ['nob', ['Infect']],
  ['pri', ['Bless', 'Suspect']],
  ['hun', ['Suspect']],
  ['art', ['Suspect']],
  ['may', ['Execute', 'Imprison', 'Suspect']],
  ['she', ['Arrest', 'Deputy', 'Suspect']],
])('%s has %j, and never names themselves', (name, labels) => {
  const table = village(CAST).dawn('c1 suspect c2');
  expect(table.labels(name)).toEqual([...labels, 'Sit this turn out']);
  for (const choice of table.choices(name)) {
    expect(choice.silent).toBe(true);
    expect(choice.among ?? []).not.toContain(table.seat(name));
  }
});

test('the board has no controls', () => {
  expect(village(CAST).choices()).toEqual([]);
});

test('a pick changes that card and nothing else', () => {
  const table = village(CAST).pick('c2 suspect c3');
  const others = () => [undefined, 'c2', 'w2'].map((name) => table.view(name));
  const before = others();
  table.pick('w1 attack c1', 'w1 attack c4', 'psy read w1', 'doc sit-out');
  expect(Object.keys(table.last)).toEqual(['state']);
  expect(others()).toEqual(before);
});

test('the card shows what is on record, and only the last pick counts', () => {
  const table = village(CAST).pick('w1 attack c1', 'w1 attack c2');
  expect(table.card('w1')).toContain('You have played turn 1');
  expect(table.choices('w1')[0].picked).toEqual([table.seat('c2')]);
  expect([table.dawn().marks('c1'), table.marks('c2')]).toEqual([[], ['injured']]);
  expect(table.choices('w1')[0].picked).toBeUndefined();
});

test('a turn does not end because every card is in', () => {
  const table = village(CAST).pick(...Object.keys(CAST).map((name) => `${name} sit-out`));
  expect(table.game.step(table.state)).toBe(1);
});

test('Nobody and sitting out both hand the card in', () => {
  const table = village(CAST).pick('w1 attack nobody', 'w2 attack c1', 'w2 sit-out');
  expect(table.game.progress(table.state)).toContain('2 of 17');
  expect(table.card('w1')).toContain('You have played turn 1');
  expect(table.choices('w1')[0].picked).toEqual([]);
  expect(table.card('w2')).toContain('sitting turn 1 out');
  expect(table.dawn().marks('c1')).toEqual([]);
});

test('the two doses go to different players', () => {
  const table = village(CAST).pick('doc first-dose c1');
  expect(table.refusal('doc', 'second-dose', ['c1'])).toContain('other dose');
});

test('Execute and Imprison clear each other, but Nobody clears neither', () => {
  const table = village(CAST).dawn('c1 suspect c3', 'c2 suspect c4');
  table.dawn('may execute c3', 'may imprison c4', 'may execute nobody');
  expect([table.marks('c3'), table.marks('c4')]).toEqual([[], ['in prison']]);
});

test('the order of handing in never matters', () => {
  const picks = ['nob infect c1', 'w1 attack c1', 'w2 attack c1', 'c1 suspect c5', 'c2 suspect c3'];
  expect(village(CAST).dawn(...picks).last).toEqual(village(CAST).dawn(...picks.toReversed()).last);
});

test('everyone gets a card each turn, the dead too', () => {
  const table = village(CAST).dawn('w1 attack c1', 'w2 attack c1');
  expect(table.named(table.last.cards)).toEqual(Object.keys(CAST));
});

test('a refusal says what is wrong', () => {
  const table = village(CAST).dawn('w1 attack c1', 'w2 attack c1', 'c2 suspect c3');
  expect(table.refusal('w1', 'attack', ['w1'])).toContain('yourself');
  expect(table.refusal('w1', 'attack', ['c1'])).toContain('out of the game');
  expect(table.refusal('may', 'execute', ['c4'])).toContain('Nobody suspected c4');
  expect(table.refusal('c2', 'attack', ['c3'])).toContain('not on your card');
  expect(table.refusal('c2', 'constructor')).toContain('not on your card');
});

test("a moderator sees this turn's picks", () => {
  const table = village(CAST).pick('psy read w1', 'w1 attack nobody', 'c1 sit-out');
  const { facts } = table.game.secrets(table.state);
  expect(facts.map((fact) => table.game.wording.fact(fact, table.info))).toEqual([
    'w1 picked Nobody for Attack.',
    'psy picked w1 for Read.',
    'c1 chose to sit the turn out.',
  ]);
});
