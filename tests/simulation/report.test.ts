import { expect, test } from 'vitest';
import { showProgress } from '../../src/simulation/progress.ts';
import { report } from '../../src/simulation/report.ts';
import { margin } from '../../src/simulation/statistics.ts';
import { planOf } from './plans.ts';

function reportOn(game, games, { wins, draws = 0, undecided = 0, lengths }) {
  const plan = planOf(game, { games, attendance: '1', maxTurns: '50' });
  const contests = Object.values(wins).reduce((sum, won) => sum + won, draws + undecided);
  return report(plan, { wins: new Map(Object.entries(wins)), contests, draws, undecided, lengths });
}

test('the margin of an even split is the textbook one', () => {
  expect(margin(5000, 10_000)).toBeCloseTo(1.96 * Math.sqrt(0.25 / 10_000), 5);
});

test('a side that never won, or always did, still has a margin', () => {
  expect(margin(0, 100)).toBeCloseTo(0.037, 3);
  expect(margin(100, 100)).toBeCloseTo(0.037, 3);
});

test('rates are shares of all games, and lengths are of those that were decided', () => {
  const text = reportOn('village', '20', {
    wins: { werewolf: 3, citizen: 6, zombie: 0 },
    draws: 1,
    undecided: 10,
    lengths: [30, 9, 8, 7, 6, 5, 4, 3, 2, 10],
  });
  expect(text).toMatch(
    /Citizens +30\.0% ± .+\n +Werewolves +15\.0% ± .+\n +Zombies +0\.0% ± .+\n +Draw +5\.0% ± .+\n +Undecided +50\.0% ± /,
  );
  expect(text).toContain('undecided after 50 turns');
  expect(text).toContain('median 6 turns, middle 80% 2 to 10, longest 30');
  expect(text).toContain('These are computer players');
});

test('a run in which nothing was decided gives no length', () => {
  const text = reportOn('village', '4', { wins: {}, undecided: 4, lengths: [] });
  expect(text).toMatch(/Undecided +100\.0%/);
  expect(text).toContain('No game was decided');
});

test('After Hours is counted in rounds, and said to measure only chance', () => {
  const text = reportOn('after-hours', '2', { wins: { group: 9, detective: 3 }, lengths: [6, 6] });
  expect(text).toContain('Results of 12 rounds');
  expect(text).toContain('measures chance and not balance');
});

function progressOf(total, isTTY) {
  const written = [];
  const show = showProgress(total, { isTTY, write: (text) => written.push(text) });
  for (let played = 1; played <= total; played++) show(played);
  return written;
}

test('progress takes ten lines of a log', () => {
  const written = progressOf(2000, false);
  expect(written).toHaveLength(10);
  expect(written.at(-1)).toBe('Played 2000 of 2000\n');
});

test('progress stays on one line of a terminal, and leaves it blank', () => {
  const written = progressOf(2000, true);
  expect(written[0]).toContain('Played 20 of 2000');
  expect(written.join('')).not.toContain('\n');
  expect(written.at(-1).trim()).toBe('');
});
