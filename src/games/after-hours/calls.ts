import { emptyBallots, frontRunners } from '../../engine/ballots.ts';
import { precededBy } from '../../engine/contract/changes.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { startTimer, stopTimer } from '../../engine/time/time.ts';
import { checkInFact, voteFact } from './facts.ts';
import { finishRound } from './match.ts';
import {
  type Call,
  type Guess,
  MAX_MISSES,
  type MatchChange,
  moveOn,
  type Phase,
  type State,
} from './state.ts';
import { lengthOf, timerFor } from './timers.ts';

type Ballot = Extract<Phase, { name: 'ballot' }>;

export function makeCall(state: State, call: Call, caller: Seat, now: number): MatchChange {
  const { phase, round, present } = state;
  if (phase.name !== 'play') return { state };
  const ballot: Ballot = {
    name: 'ballot',
    timer: timerFor('ballot', state, now),
    clock: stopTimer(phase.timer, now, lengthOf('play', state.settings)),
    call,
    caller,
    unanswered: round.players,
    unconfirmed: [],
    picks: emptyBallots(present.length),
  };
  const callsLeft = state.callsLeft?.with(caller, at(state.callsLeft, caller) - 1) ?? null;
  return {
    state: moveOn({ ...state, callsLeft }, ballot),
    news: [{ kind: 'called', call, caller, medium: state.settings.medium, players: round.players }],
  };
}

/** It counts only if time runs out, so the ballot goes on waiting for this player. */
export function notePick(state: State, seat: Seat, pick: Seat | null): MatchChange {
  const { phase } = state;
  if (phase.name !== 'ballot') return { state };
  const unconfirmed = [...new Set([...phase.unconfirmed, seat])];
  return {
    state: { ...state, phase: { ...phase, unconfirmed, picks: phase.picks.with(seat, pick) } },
  };
}

/** A check-in waits for everyone too, or its timing would point at the Detective. */
export function answer(state: State, seat: Seat, pick: Seat | null, now: number): MatchChange {
  const { phase } = state;
  if (phase.name !== 'ballot') return { state };
  const ballot: Ballot = {
    ...phase,
    unanswered: phase.unanswered.filter((other) => other !== seat),
    unconfirmed: phase.unconfirmed.filter((other) => other !== seat),
    picks: phase.picks.with(seat, pick),
  };
  const isWaiting = ballot.unanswered.some((other) => !state.round.absent.includes(other));
  if (isWaiting) return { state: { ...state, phase: ballot } };
  return closeBallot(state, ballot, now);
}

export function closeBallot(state: State, ballot: Ballot, now: number): MatchChange {
  return ballot.call === 'check-in'
    ? closeCheckIn(state, ballot, now)
    : closeVote(state, ballot, now);
}

function closeCheckIn(state: State, ballot: Ballot, now: number): MatchChange {
  const { round } = state;
  const told = (guess: Guess, next: MatchChange): MatchChange =>
    precededBy(
      { news: [{ kind: 'checked-in', guess }], facts: [checkInFact(round, ballot.caller, guess)] },
      next,
    );

  const pick = at(ballot.picks, round.detective);
  if (pick === null) return told('no-guess', backToPlay(state, ballot, now));
  if (pick === round.leader) return told('right-guess', finishRound(state, 'leader-named'));

  const wrongGuesses = round.wrongGuesses + 1;
  const missed = { ...state, round: { ...round, wrongGuesses } };
  if (wrongGuesses < MAX_MISSES) return told('wrong-guess', backToPlay(missed, ballot, now));
  return told('wrong-guess', finishRound(missed, 'out-of-guesses'));
}

function closeVote(state: State, ballot: Ballot, now: number): MatchChange {
  const { round } = state;
  const mostVoted = frontRunners(ballot.picks);
  const suspect = mostVoted.length === 1 ? at(mostVoted, 0) : null;
  const caught = suspect === round.detective;
  const told = (next: MatchChange): MatchChange =>
    precededBy(
      {
        news: [{ kind: 'voted', suspect, caught }],
        facts: [voteFact(round, ballot.caller, suspect)],
      },
      next,
    );

  if (caught) return told(finishRound(state, 'detective-caught'));

  const failedVotes = round.failedVotes + 1;
  const missed = { ...state, round: { ...round, failedVotes } };
  if (failedVotes < MAX_MISSES) return told(backToPlay(missed, ballot, now));
  return told(finishRound(missed, 'out-of-votes'));
}

function backToPlay(state: State, { clock }: Ballot, now: number): MatchChange {
  return {
    state: moveOn(state, { name: 'play', timer: startTimer(clock, now) }),
    news: [{ kind: 'back-to-play' }],
  };
}
