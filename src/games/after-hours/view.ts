import type { Standing } from '../../engine/game.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Timer } from '../../engine/time.ts';
import {
  type Call,
  type Phase,
  playersOf,
  type Role,
  type RoundResult,
  roleOf,
  type State,
} from './state.ts';

export interface View {
  readonly phase: Phase['name'];
  readonly round: number;
  /** Those still at the table, and so also the number of rounds. */
  readonly players: readonly Seat[];
  readonly results: readonly RoundResult[];
  readonly unopened: readonly Seat[];
  readonly timer: Timer | null;
  readonly wrongGuesses: number;
  readonly failedVotes: number;
  readonly ballot: OpenBallot | null;
  /** `null` for the channel, and for a viewer who has left. */
  readonly me: Player | null;
  readonly viewerHasLeft: boolean;
}

export interface OpenBallot {
  readonly call: Call;
  readonly caller: Seat;
  readonly answers: number;
  /** The round's clock, stopped. */
  readonly clock: Timer;
}

export interface Player {
  readonly seat: Seat;
  readonly role: Role;
  /** `null` for the Detective. */
  readonly leader: Seat | null;
  /** Always `null` for the Detective, and for a Follower until the briefing. */
  readonly trigger: string | null;
  /** Empty for all but the Leader. */
  readonly suggestions: readonly string[];
  /** Whether they have answered the open ballot. Even they do not see the answer again. */
  readonly hasAnswered: boolean;
}

export function view(state: State, viewer: Seat | null): View {
  const { phase, round } = state;
  const viewerHasLeft = viewer !== null && !state.present[viewer];
  return {
    phase: phase.name,
    round: round.number,
    players: playersOf(state),
    results: state.results,
    unopened: 'unopened' in phase ? phase.unopened : [],
    timer: 'timer' in phase ? phase.timer : null,
    wrongGuesses: round.wrongGuesses,
    failedVotes: round.failedVotes,
    ballot: openBallot(state),
    me: viewer === null || viewerHasLeft ? null : player(state, viewer),
    viewerHasLeft,
  };
}

/** Nobody is listed in a ballot, because the table is never told who has answered. */
export function standing(publicView: View): Standing {
  return { holdingUp: publicView.unopened, openSeats: [] };
}

export function isBeforeBriefing(phase: Phase['name']): boolean {
  return phase === 'roles' || phase === 'trigger';
}

function openBallot({ phase, round }: State): OpenBallot | null {
  if (phase.name !== 'ballot') return null;
  const answers = round.players.length - phase.unanswered.length;
  return { call: phase.call, caller: phase.caller, answers, clock: phase.clock };
}

function player({ phase, round }: State, seat: Seat): Player {
  const role = roleOf(round, seat);
  const knowsTrigger = role === 'leader' || (role === 'follower' && !isBeforeBriefing(phase.name));
  return {
    seat,
    role,
    leader: role === 'detective' ? null : round.leader,
    trigger: knowsTrigger ? round.trigger : null,
    suggestions: role === 'leader' ? round.suggestions : [],
    hasAnswered: phase.name === 'ballot' && !phase.unanswered.includes(seat),
  };
}
