import { expect, test } from 'vitest';
import { Play } from '../../../src/engine/contract/play.ts';
import { afterHours } from '../../../src/games/after-hours/index.ts';
import { triggersFor } from '../../../src/games/after-hours/triggers.ts';
import { settingsOf } from '../../support/settings.ts';
import { afterHoursTable, FOUR } from './cast.ts';

const pairOf = ({ round }) => `${round.detective}-${round.leader}`;

function expectEven(draws, kinds, limit) {
  const counts = new Map();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  const even = draws.length / kinds;
  const chiSquared = [...counts.values()].reduce((sum, seen) => sum + (seen - even) ** 2 / even, 0);
  expect(counts.size).toBe(kinds);
  expect(chiSquared).toBeLessThan(limit);
}

// The limits are chi-squared's 0.1% points, at 131 and 143 degrees of freedom.

test('every Detective and Leader of twelve players is equally likely in the first round', () => {
  const setup = { seats: 12, settings: settingsOf(afterHours), first: null };
  const pairs = Array.from({ length: 10_000 }, (_, seed) =>
    pairOf(new Play(afterHours, `first-${seed}`).setUp(setup, 0).state),
  );
  expectEven(pairs, 12 * 11, 186.8);
});

test('every draw is equally likely after every other, repeats included', () => {
  const sequences = Array.from({ length: 5000 }, (_, seed) => {
    const table = afterHoursTable(FOUR, { seed: `next-${seed}` });
    const second = pairOf(table.runOut().nextRound().state);
    const third = pairOf(table.runOut().nextRound().state);
    return `${second} ${third}`;
  });
  expectEven(sequences, 12 * 12, 201);
});

test("the Detective's handful says nothing of the Leader's", () => {
  const deals = Array.from({ length: 2000 }, (_, seed) => {
    const table = afterHoursTable(FOUR, { seed: `handful-${seed}` });
    // The first deal is the cast's own, and the second has to avoid it.
    return table.redeal().redeal().state.round;
  });
  const shared = deals.flatMap(({ handfuls, detective, leader }) =>
    handfuls[leader].filter((trigger) => handfuls[detective].includes(trigger)),
  );
  // By chance each of the Leader's six is among the Detective's six of 48. The error is 0.02.
  expect(
    Math.abs(shared.length / deals.length - (6 * 6) / triggersFor('video').length),
  ).toBeLessThan(0.06);
});

test('what the Leader chose does not shift the next draw', () => {
  const chose = afterHoursTable().runOut().nextRound();
  const idle = afterHoursTable().openAll().reachDeadline().openAll();
  idle.reachDeadline().reachDeadline().nextRound();
  expect(idle.state.round).toEqual(chose.state.round);
});
