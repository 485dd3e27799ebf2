import { expect, test } from 'vitest';
import { Play } from '../../../src/engine/contract/play.ts';
import { missionVote } from '../../../src/games/mission-vote/index.ts';
import { CAST, missionTable } from './cast.ts';

const deal = (seed, first = null) =>
  new Play(missionVote, `deal-${seed}`).setUp({ seats: 5, settings: {}, first }, 0);

test('ten thousand deals give every pair of Blockers and every first proposer alike', () => {
  const counts = new Map();
  for (let seed = 0; seed < 10_000; seed++) {
    const { roles, proposer } = deal(seed).state;
    const key = `${roles} ${proposer}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  // Ten pairs by five proposers; 85.4 is chi-squared's 0.1% point at 49 degrees of freedom.
  expect(counts.size).toBe(50);
  const chiSquared = [...counts.values()].reduce((sum, seen) => sum + (seen - 200) ** 2 / 200, 0);
  expect(chiSquared).toBeLessThan(85.4);
});

test('three Helpers and two Blockers are dealt, and all five get a card', () => {
  const { state, cards } = deal(0);
  expect(state.roles.toSorted()).toEqual(['blocker', 'blocker', 'helper', 'helper', 'helper']);
  expect(cards).toEqual([0, 1, 2, 3, 4]);
});

test.each([0, 1, 2, 3, 4])('the host can name seat %i to propose first', (first) => {
  expect(deal(0, first).state.proposer).toBe(first);
});

test('a player learns their own role and no other', () => {
  const withEve = missionTable();
  const withAna = missionTable({ ...CAST, Ana: 'blocker', Eve: 'helper' });
  expect(withEve.card('Dee')).toContain('You are a Blocker');
  expect(withEve.card('Ben')).toContain('You are a Helper');
  for (const viewer of [undefined, 'Ben', 'Dee']) {
    expect(withAna.view(viewer)).toEqual(withEve.view(viewer));
  }
});
