import { describe, expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { simulate } from '../../src/simulation/simulate.ts';
import { planOf } from './plans.ts';

function planFor(game, options = {}) {
  const usual = { games: '20', attendance: '100%', maxTurns: '100', seed: 'test' };
  return planOf(game, { ...usual, ...options });
}

/** The plan, with a list of every input that reaches the rules and the step that it came at. */
function watched(plan) {
  const { game } = plan;
  const inputs = [];
  const apply = (state, input, moment) => {
    inputs.push({ ...input, step: game.step(state) });
    return game.apply(state, input, moment);
  };
  return { plan: { ...plan, game: { ...game, apply } }, inputs };
}

const contests = ({ wins, draws }) => [...wins.values()].reduce((sum, won) => sum + won, draws);

describe.each(games)('$id', ({ id }) => {
  test('is played to its end with nobody at the table', () => {
    const tally = simulate(planFor(id));
    expect(tally.lengths.length).toBeGreaterThan(15);
    expect(tally.lengths.length + tally.undecided).toBe(20);
  });

  test('gives the same figures for the same seed, and others for another', () => {
    const tally = simulate(planFor(id));
    expect(simulate(planFor(id))).toEqual(tally);
    const others = ['a', 'b', 'c'].map((seed) => simulate(planFor(id, { seed })));
    expect(others).not.toEqual([tally, tally, tally]);
  });
});

test('a match counts each of its rounds, with both kinds of call made', () => {
  const { plan, inputs } = watched(planFor('after-hours', { players: '7' }));
  expect(contests(simulate(plan))).toBe(20 * 7);
  expect(inputs.map(({ move }) => move?.verb)).toEqual(
    expect.arrayContaining(['call-check-in', 'call-vote', 'next-round']),
  );
});

test('attendance is the share of cards that are handed in', () => {
  const options = { players: '40', games: '25', attendance: '60%', maxTurns: '1' };
  const { plan, inputs } = watched(planFor('village', options));
  simulate(plan);

  let cards = 0;
  let handedIn = new Set();
  for (const { type, seat, step } of inputs) {
    if (type === 'move' && step === 1) handedIn.add(seat);
    if (type !== 'deadline') continue;
    cards += handedIn.size;
    handedIn = new Set();
  }
  expect(cards / (40 * 25)).toBeCloseTo(0.6, 1);
});

test('a village that nobody attends is resumed each time it pauses, and stays undecided', () => {
  const { plan, inputs } = watched(
    planFor('village', { games: '1', attendance: '0', maxTurns: '10' }),
  );
  expect(simulate(plan)).toMatchObject({ undecided: 1, lengths: [] });
  const resumedOn = inputs.filter(({ type }) => type === 'resume').map(({ step }) => step);
  expect(resumedOn).toEqual([4, 7, 10]);
});

test('a game that ends on the last turn allowed is decided, and a longer one is not', () => {
  const { lengths } = simulate(planFor('village', { players: '9' }));
  const limit = lengths.toSorted((a, b) => a - b)[10];
  const limited = simulate(planFor('village', { players: '9', maxTurns: String(limit) }));

  expect(limited.lengths).toEqual(lengths.filter((turns) => turns <= limit));
  expect(limited.undecided).toBe(20 - limited.lengths.length);
  expect(limited.undecided).toBeGreaterThan(0);
});

test('a side that never won is still listed, and one that was not dealt is not', () => {
  const sides = (players) => [...simulate(planFor('village', { players, games: '1' })).wins.keys()];
  expect(sides('12').sort()).toEqual(['citizen', 'werewolf', 'zombie']);
  expect(sides('9').sort()).toEqual(['citizen', 'werewolf']);
});

test('a game that can never end stops the run instead of hanging it', () => {
  const plan = planFor('mission-vote');
  const withRules = (rules) => () => simulate({ ...plan, game: { ...plan.game, ...rules } });
  expect(withRules({ practiceMoves: () => [] })).toThrow('nobody can do');
  expect(withRules({ apply: (state) => ({ state }) })).toThrow('does not end');
});
