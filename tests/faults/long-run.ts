import assert from 'node:assert/strict';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { MINUTE, SECOND } from '../../src/engine/time/time.ts';
import { addUp, addUpRows } from './figures.ts';
import { USUAL_TABLES } from './seating.ts';

/** `FAULT_SEED` runs that seed alone. `FAULT_GAMES` sets another length. */
const { FAULT_SEED: onlySeed, FAULT_GAMES: games = 10_000 } = process.env;
const FAULTS_PER_GAME = 10;
/** A run is long, so it goes on after a failure, to find others in the same pass. */
const MOST_FAILURES = 10;

const seeds = onlySeed
  ? [Number(onlySeed)]
  : Array.from({ length: Math.ceil(Number(games) / USUAL_TABLES) }, (_, index) => index + 1);
assert.ok(
  seeds.length > 0 && seeds.every(Number.isInteger),
  'FAULT_SEED and FAULT_GAMES take a number',
);

const total = { checked: { games: 0 }, sizes: {}, faults: {} };
const failedSeeds = [];
const startedAt = Date.now();
let runs = 0;

const sum = (figures) => Object.values(figures).reduce((all, figure) => all + figure, 0);
const sorted = (figures) => Object.fromEntries(Object.entries(figures).sort());

function progress() {
  const took = Date.now() - startedAt;
  return (
    `${runs} seeds, ${total.checked.games} games, ${sum(total.faults)} faults, ` +
    `${Math.round(took / SECOND)} s, ${Math.round((total.checked.games * MINUTE) / took)} games a minute`
  );
}

function note(seed, { failure, checked, sizes, faults }) {
  if (failure) {
    console.error(`${failure}\n\nRun it alone with FAULT_SEED=${seed} npm run test:faults\n`);
    failedSeeds.push(seed);
  } else {
    addUp(total.checked, checked);
    addUpRows(total.sizes, sizes);
    addUp(total.faults, faults);
  }
  if (++runs % 20 === 0) console.log(progress());
}

/** A simulation takes over the timers of its thread, so each core gets a thread. */
async function workThroughSeeds() {
  const worker = new Worker(new URL('seed-worker.js', import.meta.url));
  while (seeds.length > 0 && failedSeeds.length < MOST_FAILURES) {
    const seed = seeds.shift();
    worker.postMessage(seed);
    const [run] = await once(worker, 'message');
    note(seed, run);
  }
  await worker.terminate();
}

const threads = Math.min(availableParallelism(), seeds.length);
await Promise.all(Array.from({ length: threads }, workThroughSeeds));

console.table(total.checked);
console.table(sorted(total.sizes));
console.table(sorted(total.faults));
console.log(progress());
assert.deepEqual(failedSeeds, [], 'Some seeds failed');
assert.ok(sum(total.faults) >= total.checked.games * FAULTS_PER_GAME, 'Too few faults struck');
