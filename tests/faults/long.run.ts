import { setImmediate as breathe } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { addUp, simulate } from './simulation.ts';

/** `FAULT_SEED` runs that seed alone. `FAULT_GAMES` sets another length. */
const onlySeed = process.env.FAULT_SEED;
const games = Number(process.env.FAULT_GAMES ?? 10_000);
const FAULTS_PER_GAME = 10;

const sum = (figures) => Object.values(figures).reduce((total, figure) => total + figure, 0);

test('no move, dawn or announcement is lost, whatever fails', async () => {
  const checked = {};
  const faults = {};
  const startedAt = Date.now();
  let runs = 0;
  const progress = () =>
    `${runs} seeds, ${checked.games} games, ${sum(faults)} faults, ` +
    `${Math.round((Date.now() - startedAt) / 1000)} s`;

  do {
    const run = await simulate(onlySeed ?? runs + 1);
    addUp(checked, run.checked);
    addUp(faults, run.faults);
    if (++runs % 20 === 0) console.log(progress());
    await breathe();
  } while (onlySeed === undefined && checked.games < games);

  console.table(checked);
  console.table(Object.fromEntries(Object.entries(faults).sort()));
  console.log(`Passed: ${progress()}`);
  expect(sum(faults)).toBeGreaterThanOrEqual(checked.games * FAULTS_PER_GAME);
});
