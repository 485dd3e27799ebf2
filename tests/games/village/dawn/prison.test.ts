import { expect, test } from 'vitest';
import { BYSTANDERS, village } from '../cast.ts';

const CAST = {
  she: 'citizen sheriff',
  may: 'citizen mayor',
  art: 'escape-artist',
  nob: 'noble',
  w1: 'werewolf',
  w2: 'werewolf',
  ...BYSTANDERS,
};

function withPrisoners(...names) {
  const table = village(CAST);
  for (const name of names) table.dawn(`she arrest ${name}`);
  return table;
}

test('the report does not say who ordered which arrest', () => {
  const accused = () => village(CAST).dawn('c1 suspect c3', 'c2 suspect c4');
  const table = accused().dawn('may imprison c4', 'she arrest c3');
  expect(table.announced()).toContain('**c3** and **c4** were sent to prison.');
  expect(table.last.news).toEqual(accused().dawn('may imprison c3', 'she arrest c4').last.news);
});

test('two arrests of one player read as one', () => {
  const table = village(CAST).dawn('c1 suspect c3').dawn('may imprison c3', 'she arrest c3');
  expect(table.announced()).toContain('🔒 **c3** was sent to prison.');
});

test('someone killed at this dawn is not arrested, even if they rise', () => {
  const table = village(CAST).dawn(
    'she arrest c1',
    'nob infect c1',
    'w1 attack c1',
    'w2 attack c1',
  );
  expect(table.marks('c1')).toEqual([]);
  expect(table.announced()).not.toContain('sent to prison');
});

test('being arrested does not cancel a card', () => {
  expect(village(CAST).dawn('she arrest w1', 'w1 attack c1').marks('c1')).toEqual(['injured']);
});

test('a prisoner reaches only prisoners, and has no menu while alone', () => {
  const table = withPrisoners('w1');
  expect(table.labels('w1')).toEqual(['Sit this turn out']);
  expect(table.dawn('she arrest c1').menu('w1', 'attack')).toEqual(['c1']);
  expect(table.refusal('w1', 'attack', ['c2'])).toContain('only prisoners');
});

test('anyone can target a prisoner, but not arrest them again', () => {
  const table = withPrisoners('c1').dawn('w1 attack c1', 'c2 suspect c1');
  expect(table.marks('c1')).toEqual(['in prison', 'injured']);
  expect(table.menu('she', 'arrest')).not.toContain('c1');
  expect([table.menu('may', 'execute'), table.menu('may', 'imprison')]).toEqual([['c1'], []]);
});

test('an imprisoned Mayor can execute only a suspected prisoner', () => {
  const table = withPrisoners('may', 'c1').dawn('c2 suspect c1', 'c3 suspect c4');
  expect([table.menu('may', 'execute'), table.menu('may', 'imprison')]).toEqual([['c1'], []]);
});

test('only an imprisoned Escape Artist can escape', () => {
  const table = withPrisoners('c1');
  expect([...table.labels('art'), ...table.labels('c1')]).not.toContain('Escape');
});

test('an escape frees those who began the turn in prison, and not the newly arrested', () => {
  const table = withPrisoners('w1', 'art').dawn('art escape', 'she arrest c1');
  expect(table.announced()).toContain('🗝️ **art** and **w1** escaped from prison.');
  expect(table.announced()).toContain('🔒 **c1** was sent to prison.');
  expect([table.marks('w1'), table.marks('c1')]).toEqual([[], ['in prison']]);
});

test('an Escape Artist killed at this dawn still opens the door', () => {
  const table = withPrisoners('c1', 'art').dawn('art escape', 'w1 attack art', 'w2 attack art');
  expect(table.announced()).toContain('🗝️ **c1** escaped from prison.');
});

test('the Escape Artist can escape again after a new arrest', () => {
  const table = withPrisoners('art').dawn('art escape').dawn('she arrest art').dawn('art escape');
  expect(table.marks('art')).toEqual([]);
});

test('pressing Escape twice still escapes, and sitting out takes it back', () => {
  expect(withPrisoners('art').dawn('art escape', 'art escape').marks('art')).toEqual([]);
  expect(withPrisoners('art').dawn('art escape', 'art sit-out').marks('art')).toEqual([
    'in prison',
  ]);
});
