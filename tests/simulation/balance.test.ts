import { expect, test } from 'vitest';
import { PRESETS } from '../../src/games/village/set-up/presets.ts';
import { RULE_SETS } from '../../src/games/village/set-up/rule-sets.ts';
import { simulate } from '../../src/simulation/simulate.ts';
import { margin } from '../../src/simulation/statistics.ts';
import { planOf } from './plans.ts';

const GAMES = 150;
const TARGETS = {
  citizen: [0.25, 0.6],
  werewolf: [0.25, 0.6],
  zombie: [0.08, 0.3],
  helper: [0.4, 0.6],
  blocker: [0.4, 0.6],
};

function expectShare(side, won) {
  const [least, most] = TARGETS[side];
  expect(won / GAMES + margin(won, GAMES), side).toBeGreaterThan(least);
  expect(won / GAMES - margin(won, GAMES), side).toBeLessThan(most);
}

// So few games catch a row that is plainly wrong, not one that misses by a few points.
test.each(RULE_SETS.standard.sizes.map(({ from }) => from))(
  'under the standard rules each side of %i players wins its share, within the margin',
  (players) => {
    const { wins } = simulate(
      planOf('village', { players, games: GAMES, attendance: '80%', seed: 'test' }),
    );
    expect(wins.size).toBeGreaterThan(1);
    for (const [side, won] of wins) expectShare(side, won);
  },
);

const PRESET_SIZES = Object.entries(PRESETS).flatMap(([cast, { fewestSeats = 9 }]) =>
  [...new Set([fewestSeats, 12, 19, 25, 36])]
    .filter((size) => size >= fewestSeats)
    .map((size) => [cast, size]),
);

test.each(PRESET_SIZES)(
  'with `%s`, both main sides of %i players win their share, within the margin',
  (cast, players) => {
    const { wins } = simulate(
      planOf('village', { players, cast, games: GAMES, attendance: '80%', seed: 'test' }),
    );
    for (const side of ['citizen', 'werewolf']) expectShare(side, wins.get(side));
  },
);

test.each(
  [6, 7, 8, 9, 10].flatMap((players) => ['off', 'on'].map((informant) => [players, informant])),
)(
  'each side of Mission Vote for %i with the Informant %s wins 40 to 60%, within the margin',
  (players, informant) => {
    const { wins } = simulate(
      planOf('mission-vote', { players, informant, games: GAMES, seed: 'test' }),
    );
    for (const side of ['helper', 'blocker']) expectShare(side, wins.get(side));
  },
);
