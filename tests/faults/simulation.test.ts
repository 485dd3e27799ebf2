import { expect, test } from 'vitest';
import { DEEDS } from './deeds.ts';
import { addUp } from './figures.ts';
import { FULL_SIZE } from './seating.ts';
import { simulate } from './simulation.ts';

const KINDS_OF_FAULT = 31;
const SEEDS = { least: 3, most: 10 };
const MS_PER_SEED = 60_000;

test('games of every kind come through every kind of fault with nothing lost', {
  timeout: SEEDS.most * MS_PER_SEED,
}, async () => {
  const faults = {};
  const checked = {};
  const neverDone = () => Object.keys(DEEDS).filter((deed) => !checked[deed]);
  const lacksSome = () => Object.keys(faults).length < KINDS_OF_FAULT || neverDone().length > 0;
  // Any change to the bot deals the faults anew, and a few seeds can miss the rarest.
  for (let seed = 1; seed <= SEEDS.least || (lacksSome() && seed <= SEEDS.most); seed++) {
    const run = await simulate(seed);
    expect(run.checked).toMatchObject({ 'mission-vote': 8, village: 8, 'after-hours': 8 });
    expect(run.checked.receipts).toBeGreaterThan(100);
    expect(run.checked.messages).toBeGreaterThan(5);
    expect(run.checked.removals).toBeGreaterThan(0);
    addUp(faults, run.faults);
    addUp(checked, run.checked);
  }
  expect(neverDone()).toEqual([]);
  expect(Object.keys(faults)).toHaveLength(KINDS_OF_FAULT);
});

test('so does a full-size table of each kind, where people make the moves', async () => {
  const fullSize = [FULL_SIZE.missionVote, FULL_SIZE.afterHours, FULL_SIZE.village];
  const { sizes } = await simulate(1, { tables: 3, fullSize, storms: 1 });
  for (const { size, seats } of fullSize)
    expect(sizes[size].receipts).toBeGreaterThan(2 * seats[0]);
});

test('a seed gives the same run each time', async () => {
  const run = () => simulate(3, { tables: 3, storms: 1 });
  expect(await run()).toEqual(await run());
});
