import { whoAnswered } from '../../engine/ballots.ts';
import type { Standing } from '../../engine/contract/game.ts';
import { at, type Seat } from '../../engine/seats.ts';
import type { MissionResult, Phase, Proposal, Role, Slip, State, Vote } from './state.ts';

export interface View {
  readonly phase: Phase['name'];
  /** The mission being played, counted from 0. */
  readonly mission: number;
  readonly proposer: Seat;
  /** The team being voted on or handing in slips; otherwise empty. */
  readonly team: readonly Seat[];
  /** While slips are out this is the whole team, whoever has handed in. */
  readonly waitingFor: readonly Seat[];
  readonly proposals: readonly Proposal[];
  readonly results: readonly MissionResult[];
  readonly leaver: Seat | null;
  /** `null` for the channel. */
  readonly me: Player | null;
}

export interface Player {
  readonly seat: Seat;
  readonly role: Role;
  readonly vote: Vote | null;
  readonly slip: Slip | null;
}

export function view(state: State, viewer: Seat | null): View {
  const { phase } = state;
  return {
    phase: phase.name,
    mission: state.results.length,
    proposer: state.proposer,
    team: phase.name === 'voting' || phase.name === 'slips' ? phase.team : [],
    waitingFor: waitingFor(state),
    proposals: state.proposals,
    results: state.results,
    leaver: phase.name === 'over' ? phase.leaver : null,
    me: viewer === null ? null : player(state, viewer),
  };
}

export function standing({ waitingFor: holdingUp }: View): Standing {
  return { holdingUp, openSeats: [] };
}

function waitingFor({ phase, proposer }: State): readonly Seat[] {
  switch (phase.name) {
    case 'proposing':
      return [proposer];
    case 'voting':
      return whoAnswered(phase.votes, null);
    case 'slips':
      return phase.team;
    case 'over':
      return [];
  }
}

function player({ phase, roles }: State, seat: Seat): Player {
  return {
    seat,
    role: at(roles, seat),
    vote: phase.name === 'voting' ? at(phase.votes, seat) : null,
    slip: phase.name === 'slips' ? at(phase.slips, seat) : null,
  };
}
