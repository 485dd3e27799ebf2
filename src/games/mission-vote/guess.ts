import { emptyBallots, frontRunners } from '../../engine/ballots.ts';
import type { Moment } from '../../engine/contract/changes.ts';
import type { Random } from '../../engine/random.ts';
import { allSeats, at, type Seat } from '../../engine/seats.ts';
import { guessFact } from './facts.ts';
import { blockersOf, type GameChange, moveOn, type Phase, type State } from './state.ts';
import { TIME_TO_GUESS } from './timers.ts';

// The Blockers' guess at the Informant, once the Helpers have their missions.

type Guessing = Extract<Phase, { name: 'guessing' }>;

export function openGuess(state: State, now: number): GameChange {
  const seats = state.roles.length;
  const timer = { endsAt: now + TIME_TO_GUESS };
  return {
    state: moveOn(state, { name: 'guessing', picks: emptyBallots(seats), timer }),
    news: [{ kind: 'to-guess', players: allSeats(seats) }],
  };
}

/** The count waits for the Helpers too, or its moment would point at the Blocker who picked last. */
export function pickInformant(
  state: State,
  phase: Guessing,
  seat: Seat,
  pick: Seat,
  { random }: Moment,
): GameChange {
  const guessing = { ...phase, picks: phase.picks.with(seat, pick) };
  if (guessing.picks.includes(null)) return { state: { ...state, phase: guessing } };
  return countGuess(state, guessing, random);
}

export function countGuess(state: State, { picks }: Guessing, random: Random): GameChange {
  const mostPicked = frontRunners(blockersOf(state).map((seat) => at(picks, seat)));
  const guess = mostPicked.length === 0 ? null : random.pick(mostPicked);
  return {
    state: moveOn(state, { name: 'over', leaver: null, guess }),
    facts: [guessFact(state, guess)],
  };
}
