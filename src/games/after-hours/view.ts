import type { Standing } from '../../engine/contract/game.ts';
import { at, type Seat } from '../../engine/seats.ts';
import type { StoppableTimer } from '../../engine/time/time.ts';
import type { Medium } from './options.ts';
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
  /** The latest deal's trigger, once that round has its result. */
  readonly revealedTrigger: string | null;
  readonly unopened: readonly Seat[];
  readonly absent: readonly Seat[];
  readonly medium: Medium;
  /** The bot draws the trigger, so a round begins with the briefing. */
  readonly isDrawn: boolean;
  /** The clock that people watch. The wait for cards has none. */
  readonly timer: StoppableTimer | null;
  readonly triggerSeconds: number;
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
  /** Only the confirmed ones. */
  readonly answers: number;
  /** The round's clock, stopped. */
  readonly clock: StoppableTimer;
}

export interface Player {
  readonly seat: Seat;
  readonly role: Role;
  /** `null` for the Detective. */
  readonly leader: Seat | null;
  /** `null` until the briefing, and always for the Detective. */
  readonly trigger: string | null;
  readonly handful: readonly string[];
  /** Until the briefing: the trigger that they picked themselves, whether or not it counts. */
  readonly pickedTrigger: string | null;
  /** Their pick in the open ballot, until they confirm it. Empty means "Not yet". */
  readonly unconfirmed: readonly Seat[] | null;
  /** Whether they have answered the open ballot. Even they do not see the answer again. */
  readonly hasAnswered: boolean;
  readonly mayCall: boolean;
}

export function view(state: State, viewer: Seat | null): View {
  const { phase, round } = state;
  const viewerHasLeft = viewer !== null && !state.present[viewer];
  return {
    phase: phase.name,
    round: round.number,
    players: playersOf(state),
    results: state.results,
    revealedTrigger: state.results.length === round.number ? round.trigger : null,
    unopened: 'unopened' in phase ? phase.unopened : [],
    absent: round.absent,
    medium: state.settings.medium,
    isDrawn: state.settings.trigger === 'drawn',
    timer: 'timer' in phase && !('unopened' in phase) ? phase.timer : null,
    triggerSeconds: state.settings.triggerSeconds,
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

function player({ phase, round, callsLeft }: State, seat: Seat): Player {
  const role = roleOf(round, seat);
  const isEarly = isBeforeBriefing(phase.name);
  const picked = role === 'leader' ? round.trigger : (round.decoys[seat] ?? null);
  return {
    seat,
    role,
    leader: role === 'detective' ? null : round.leader,
    trigger: isEarly || role === 'detective' ? null : round.trigger,
    handful: round.handfuls[seat] ?? [],
    pickedTrigger: isEarly ? picked : null,
    unconfirmed: unconfirmedPick(phase, seat),
    hasAnswered: phase.name === 'ballot' && !phase.unanswered.includes(seat),
    mayCall: callsLeft?.[seat] !== 0,
  };
}

function unconfirmedPick(phase: Phase, seat: Seat): Seat[] | null {
  if (phase.name !== 'ballot' || !phase.unconfirmed.includes(seat)) return null;
  const pick = at(phase.picks, seat);
  return pick === null ? [] : [pick];
}
