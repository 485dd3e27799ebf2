import { emptyBallots, frontRunners } from '../../../../src/engine/ballots.ts';
import type { Change, Moment } from '../../../../src/engine/contract/changes.ts';
import type { Setup } from '../../../../src/engine/contract/game.ts';
import type { Handlers } from '../../../../src/engine/contract/inputs.ts';
import type { Outcome, Secrets } from '../../../../src/engine/contract/outcome.ts';
import { allSeats, at } from '../../../../src/engine/seats.ts';
import type { Settings } from './options.ts';
import { type News, roleOf, type State } from './state.ts';

export function setUp(
  { seats, settings }: Setup<Settings>,
  { random }: Moment,
): Change<State, News> {
  const stranger = random.below(seats);
  return {
    state: {
      stranger,
      round: 1,
      rounds: settings.rounds,
      votes: emptyBallots(seats),
      winner: null,
    },
    cards: allSeats(seats),
  };
}

export const handlers: Handlers<State, News> = {
  move(before, { seat, move }) {
    const state = { ...before, votes: before.votes.with(seat, at(move.seats ?? [], 0)) };
    return state.votes.includes(null) ? { state } : countVotes(state);
  },
};

function countVotes(state: State): Change<State, News> {
  const { stranger, round, rounds, votes } = state;
  const accused = frontRunners(votes);
  const caught = accused.length === 1 && accused[0] === stranger;
  const next: State =
    caught || round === rounds
      ? { ...state, winner: caught ? 'crowd' : 'stranger' }
      : { ...state, round: round + 1, votes: emptyBallots(votes.length) };
  return {
    state: next,
    news: [{ caught }],
    facts: votes.map((target, actor) => ({
      turn: round,
      event: 'vote',
      actor,
      target: target ?? undefined,
    })),
  };
}

export function outcome(state: State): Outcome | null {
  const { winner, round, votes } = state;
  if (winner === null) return null;
  const sides = votes.map((_, seat) => roleOf(state, seat));
  return { headline: { id: `${winner}-wins` }, contests: [{ winner, sides }], turns: round };
}

export function secrets(state: State): Secrets {
  const roles = state.votes.map((_, seat) => ({ seat, role: roleOf(state, seat), marks: [] }));
  return { roles, facts: [] };
}
