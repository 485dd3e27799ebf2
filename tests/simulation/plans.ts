import { simulateCommand } from '../../src/cli/simulate.ts';
import { games as allGames } from '../../src/games/index.ts';
import { readPlan } from '../../src/simulation/read-plan.ts';

/** The plan for `nightjar simulate <game> <flags>`. `{ maxTurns: '5' }` is `--max-turns=5`. */
export function planOf(game, flags = {}, games = allGames) {
  const words = Object.entries(flags).map(
    ([key, value]) => `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}=${value}`,
  );
  let plan = null;
  const run = (request) => {
    plan = readPlan(games, request);
  };
  simulateCommand(games, run)
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parse(game === undefined ? words : [game, ...words], { from: 'user' });
  return plan;
}
