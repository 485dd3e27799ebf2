import { Play } from '../../src/engine/contract/play.ts';
import { Random } from '../../src/engine/random.ts';
import { missionVote as game } from '../../src/games/mission-vote/index.ts';
import { settingsOf } from '../support/settings.ts';
import { median } from './figures.ts';

const MOVES = 300_000;

/** A random seat makes a random move of those that it is offered. Each is judged, then applied. */
function movesPerSecond(seed) {
  const random = new Random(seed, 'players');
  const startedAt = performance.now();
  let moves = 0;
  while (moves < MOVES) {
    const play = new Play(game, `${seed}/${moves}`);
    let { state } = play.setUp({ seats: 5, settings: settingsOf(game), first: null }, 0);
    while (game.outcome(state) === null) {
      const seat = random.below(5);
      const choices = game.choices(game.view(state, seat)).filter(({ barred }) => !barred);
      if (choices.length === 0) continue;
      const { verb, among, count } = random.pick(choices);
      const move = { verb, seats: among && random.sample(among, count) };
      if (!play.judge(state, seat, move).allowed) throw new Error('An offered move was refused.');
      state = play.apply(state, { type: 'move', seat, move }, 0).state;
      moves++;
    }
  }
  return (moves * 1000) / (performance.now() - startedAt);
}

export function measureEngine(rounds) {
  return median(Array.from({ length: rounds }, (_, round) => movesPerSecond(`round ${round}`)));
}

/** The longest that a practice player takes to decide at a table of ten, in milliseconds. */
export function slowestPracticeDecision(games) {
  const settings = settingsOf(game, { informant: 'on' });
  let slowest = 0;
  for (let played = 0; played < games; played++) {
    const play = new Play(game, `ten/${played}`);
    let { state } = play.setUp({ seats: 10, settings, first: null }, 0);
    while (game.outcome(state) === null) {
      for (const seat of game.view(state, null).waitingFor) {
        // A copy is what a restart would read, so nothing that was weighed before helps.
        const reread = structuredClone(state);
        const startedAt = performance.now();
        const [move] = play.practiceMoves(reread, seat);
        slowest = Math.max(slowest, performance.now() - startedAt);
        state = play.apply(state, { type: 'move', seat, move }, 0).state;
      }
    }
  }
  return slowest;
}
