import { ALL_LANGUAGES } from '../../src/engine/words/languages.ts';
import { randomCast } from '../support/random-cast.ts';

const OPTIONS = {
  'mission-vote': (random, seats) => ({
    ...(random.chance(0.3) && { seats }),
    ...(random.chance(0.5) && { informant: 'on' }),
    ...(random.chance(0.3) && { 'last-mission': 'skip' }),
  }),
  'after-hours': (random) => ({
    'round-seconds': 30,
    'trigger-seconds': 5,
    ...(random.chance(0.5) && { medium: 'voice' }),
    ...(random.chance(0.3) && { trigger: 'drawn' }),
  }),
  village: (random, seats) => ({
    ...(random.chance(0.25) ? { schedule: 'manual' } : { minutes: 1 }),
    ...(random.chance(0.7) && { cast: randomCast(random, seats) }),
    ...(random.chance(0.3) && { execution: 'vote', ballots: 'open' }),
    ...(random.chance(0.5) && { 'last-words': 'on' }),
  }),
};
const KINDS = Object.keys(OPTIONS);
const FEWEST_SEATS = { 'mission-vote': 5, 'after-hours': 4, village: 9 };

export const USUAL_TABLES = 24;

/** A person holds every seat of these. */
export const FULL_SIZE = {
  missionVote: {
    size: 'mission-vote, 5 to 10 people',
    kind: 'mission-vote',
    seats: [5, 6, 7, 8, 9, 10],
  },
  afterHours: { size: 'after-hours, 12 people', kind: 'after-hours', seats: [12] },
  // A menu holds 25 entries, so these lie on both sides of needing a second one.
  village: { size: 'village, 23 to 27 people', kind: 'village', seats: [23, 24, 25, 26, 27] },
  largestVillage: { size: 'village, 40 people', kind: 'village', seats: [40] },
};

/** Four tables of a long run's seed, which take about as long as all its small ones. */
export function fullSizeFor(seed) {
  const { missionVote, afterHours, village, largestVillage } = FULL_SIZE;
  return [missionVote, missionVote, afterHours, seed % 2 === 0 ? largestVillage : village];
}

/** Mostly filled up with practice players, which cost little; some are all people. */
function smallTable(kind, random) {
  const seats = FEWEST_SEATS[kind] + (kind === 'mission-vote' ? random.below(3) : 0);
  const people = random.chance(0.15) ? seats : 1 + random.below(2);
  const hasDrifter = kind === 'village' && people > 1 && random.chance(0.6);
  return { size: `${kind}, small`, kind, seats, people, hasDrifter };
}

function fullTable({ size, kind, seats: choices }, random) {
  const seats = random.pick(choices);
  return { size, kind, seats, people: seats, isFullSize: true };
}

/** The kinds take turns, and the first tables of each are those of that kind in `fullSize`. */
export function planTables(count, fullSize, random) {
  return Array.from({ length: count }, (_, index) => {
    const kind = KINDS[index % KINDS.length];
    const full = fullSize.filter((one) => one.kind === kind)[Math.floor(index / KINDS.length)];
    const table = full ? fullTable(full, random) : smallTable(kind, random);
    const habits = { inThread: random.chance(0.4), fillsFirst: random.chance(0.4) };
    const language = random.pick(ALL_LANGUAGES);
    return { ...table, ...habits, options: { ...OPTIONS[kind](random, table.seats), language } };
  });
}
