import { setImmediate as breathe } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { addUp, simulate } from './simulation.ts';

/** `FAULT_SEED` runs that seed alone. `FAULT_GAMES` sets another length. */
const onlySeed = process.env.FAULT_SEED;
const games = Number(process.env.FAULT_GAMES ?? 10_000);
const FAULTS_PER_GAME = 10;
/** A run is long, so it goes on after a failure, to find others in the same pass. */
const MOST_FAILURES = 10;

const sum = (figures) => Object.values(figures).reduce((total, figure) => total + figure, 0);

test('no move, dawn or announcement is lost, whatever fails', async () => {
  const checked = { games: 0 };
  const failedSeeds = [];
  const faults = {};
  const startedAt = Date.now();
  let runs = 0;
  const progress = () =>
    `${runs} seeds, ${checked.games} games, ${sum(faults)} faults, ` +
    `${Math.round((Date.now() - startedAt) / 1000)} s`;

  do {
    const seed = onlySeed ?? runs + 1;
    try {
      const run = await simulate(seed);
      addUp(checked, run.checked);
      addUp(faults, run.faults);
    } catch (error) {
      console.error(error);
      failedSeeds.push(seed);
    }
    if (++runs % 20 === 0) console.log(progress());
    await breathe();
  } while (onlySeed === undefined && checked.games < games && failedSeeds.length < MOST_FAILURES);

  console.table(checked);
  console.table(Object.fromEntries(Object.entries(faults).sort()));
  console.log(progress());
  expect(failedSeeds).toEqual([]);
  expect(sum(faults)).toBeGreaterThanOrEqual(checked.games * FAULTS_PER_GAME);
});
