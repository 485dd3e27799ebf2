import { type Moment, precededBy } from '../../engine/contract/changes.ts';
import type { Setup } from '../../engine/contract/game.ts';
import type { Random } from '../../engine/random.ts';
import { allSeats, type Seat } from '../../engine/seats.ts';
import { type Deal, drawDeal } from './deal.ts';
import { dealFacts, leaveFact, resultFact, triggerFacts, voidFact } from './facts.ts';
import type { Settings } from './options.ts';
import {
  CALLS_A_ROUND,
  type Ending,
  type MatchChange,
  MIN_PLAYERS,
  moveOn,
  type News,
  playersOf,
  type Round,
  type RoundResult,
  type State,
} from './state.ts';

export function setUp({ seats, settings }: Setup<Settings>, { random }: Moment): MatchChange {
  return begin(seats, settings, drawDeal(allSeats(seats), settings, null, random));
}

export function begin(seats: number, settings: Settings, deal: Deal): MatchChange {
  const present = allSeats(seats).map(() => true);
  return openRound(
    { settings, step: 0, present, results: [], callsLeft: [], waitsForEveryCard: false },
    deal,
  );
}

export function dealRound(state: State, random: Random): MatchChange {
  const deal = drawDeal(playersOf(state), state.settings, state.round, random);
  return openRound({ ...state, step: state.step + 1 }, deal);
}

function openRound(match: Omit<State, 'round' | 'phase'>, deal: Deal): MatchChange {
  const players = playersOf(match);
  const number = match.results.length + 1;
  const round: Round = {
    ...deal,
    number,
    players,
    trigger: deal.trigger ?? null,
    decoys: [],
    absent: [],
    wrongGuesses: 0,
    failedVotes: 0,
  };
  const callsLeft = match.callsLeft && match.present.map(() => CALLS_A_ROUND);
  const name = round.trigger === null ? 'roles' : 'briefing';
  return {
    state: { ...match, callsLeft, round, phase: { name, unopened: players } },
    news: [{ kind: 'dealt', round: number, players }],
    cards: players,
    facts: [...dealFacts(round), ...triggerFacts(round)],
  };
}

export function finishRound(before: State, ending: Ending): MatchChange {
  const { round } = before;
  const { players, detective, leader } = round;
  const result: RoundResult = { players, detective, leader, ending };
  const state = { ...before, results: [...before.results, result] };
  const isLast = !hasRoundsLeft(state);
  return {
    state: moveOn(state, { name: isLast ? 'over' : 'between' }),
    // The last round is told with the result of the match, which would push it off the screen.
    news: isLast
      ? []
      : [{ kind: 'round-over', round: round.number, result, trigger: round.trigger ?? '' }],
    facts: [resultFact(round, result)],
  };
}

export function runOutOfTime(state: State): MatchChange {
  const news: News[] = [
    { kind: 'time-up', players: state.round.players, medium: state.settings.medium },
  ];
  return precededBy({ news }, finishRound(state, 'out-of-time'));
}

export function redeal(state: State, random: Random): MatchChange {
  return voidRound(state.round, dealRound(state, random));
}

export function leave(before: State, seat: Seat, random: Random): MatchChange {
  const state = { ...before, present: before.present.with(seat, false) };
  const shortened = shortenMatch(state, random);
  const next = state.phase.name === 'between' ? shortened : voidRound(state.round, shortened);
  return precededBy({ facts: [leaveFact(state.round, seat)] }, next);
}

function shortenMatch(state: State, random: Random): MatchChange {
  const rounds = playersOf(state).length;
  const ended = moveOn(state, { name: 'over' });
  if (rounds < MIN_PLAYERS) return { state: ended, news: [{ kind: 'too-few' }] };

  const news: News[] = [{ kind: 'shortened', rounds }];
  if (!hasRoundsLeft(state)) return { state: ended, news };
  if (state.phase.name === 'between') return { state, news };
  return precededBy({ news }, dealRound(state, random));
}

function voidRound(round: Round, next: MatchChange): MatchChange {
  return precededBy(
    { news: [{ kind: 'void', round: round.number }], facts: [voidFact(round)] },
    next,
  );
}

function hasRoundsLeft(state: State): boolean {
  return state.results.length < playersOf(state).length;
}
