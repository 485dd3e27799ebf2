import { whoAnswered } from '../../engine/ballots.ts';
import type { Standing } from '../../engine/contract/game.ts';
import { allSeats, at, type Seat } from '../../engine/seats.ts';
import { timerEnd } from '../../engine/time/time.ts';
import {
  blockersOf,
  type LineUp,
  lineUpOf,
  type MissionResult,
  type Phase,
  type Proposal,
  type Role,
  type Slip,
  type State,
  type Vote,
} from './state.ts';

export interface View extends LineUp {
  readonly phase: Phase['name'];
  /** The mission being played, counted from 0. */
  readonly mission: number;
  readonly proposer: Seat;
  /** The team being voted on or handing in slips; otherwise empty. */
  readonly team: readonly Seat[];
  /** Where the moves are secret, this is all who have one to make, whoever has made it. */
  readonly waitingFor: readonly Seat[];
  readonly proposals: readonly Proposal[];
  readonly results: readonly MissionResult[];
  /** While the time for the guess is running. */
  readonly guessEndsAt: number | null;
  /** Once the game has ended with a guess. */
  readonly guess: { readonly seat: Seat; readonly isRight: boolean } | null;
  readonly leaver: Seat | null;
  /** `null` for the channel. */
  readonly me: Player | null;
}

export interface Player {
  readonly seat: Seat;
  readonly role: Role;
  /** In a game with an Informant, for them and for the Blockers. Otherwise empty. */
  readonly knownBlockers: readonly Seat[];
  readonly vote: Vote | null;
  readonly slip: Slip | null;
  /** Their pick at the guess, whether or not it counts. */
  readonly pick: Seat | null;
}

export function view(state: State, viewer: Seat | null): View {
  const { phase, roles } = state;
  const guess = phase.name === 'over' ? phase.guess : null;
  return {
    phase: phase.name,
    mission: state.results.length,
    proposer: state.proposer,
    team: phase.name === 'voting' || phase.name === 'slips' ? phase.team : [],
    waitingFor: waitingFor(state),
    proposals: state.proposals,
    results: state.results,
    guessEndsAt: phase.name === 'guessing' ? timerEnd(phase.timer) : null,
    guess: guess === null ? null : { seat: guess, isRight: roles[guess] === 'informant' },
    leaver: phase.name === 'over' ? phase.leaver : null,
    me: viewer === null ? null : player(state, viewer),
    // Placed first, this spread makes V8 build the view ten times as slowly.
    ...lineUpOf(state),
  };
}

/** Nobody holds the guess up, since it ends by itself. */
export function standing({ phase, waitingFor: holdingUp }: View): Standing {
  return { holdingUp: phase === 'guessing' ? [] : holdingUp, openSeats: [] };
}

function waitingFor({ phase, proposer, roles }: State): readonly Seat[] {
  switch (phase.name) {
    case 'proposing':
      return [proposer];
    case 'voting':
      return whoAnswered(phase.votes, null);
    case 'slips':
      return phase.team;
    case 'guessing':
      return allSeats(roles.length);
    case 'over':
      return [];
  }
}

function player({ phase, roles }: State, seat: Seat): Player {
  const role = at(roles, seat);
  return {
    seat,
    role,
    knownBlockers: role !== 'helper' && roles.includes('informant') ? blockersOf({ roles }) : [],
    vote: phase.name === 'voting' ? at(phase.votes, seat) : null,
    slip: phase.name === 'slips' ? at(phase.slips, seat) : null,
    pick: phase.name === 'guessing' ? at(phase.picks, seat) : null,
  };
}
