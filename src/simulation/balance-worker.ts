import { parentPort } from 'node:worker_threads';
import type { Balance, BalanceQuestion } from '../engine/contract/balance.ts';
import { games } from '../games/index.ts';
import { simulate } from './simulate.ts';
import { margin } from './statistics.ts';

/** The attendance is that of `docs/balance.md`. The same question always gets the same answer. */
const PLAN = { games: 400, attendance: 0.8, maxTurns: 100, seed: 'balance', sharesDraws: true };

function checkBalance({ kind, settings, seats }: BalanceQuestion): Balance {
  const game = games.find(({ id }) => id === kind);
  if (!game) throw new Error('There is no such game');
  const { wins, draws, undecided, contests } = simulate({ ...PLAN, game, settings, seats });
  const counts: [string | null, number][] = [...wins, [null, draws + undecided]];
  const rates = counts.map(([side, count]) => ({
    side,
    share: count / contests,
    margin: margin(count, contests),
  }));
  return { games: PLAN.games, rates };
}

parentPort?.on('message', (question: BalanceQuestion) => {
  parentPort?.postMessage(checkBalance(question));
});
