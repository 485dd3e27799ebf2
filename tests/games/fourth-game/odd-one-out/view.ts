import { allSeats, type Seat } from '../../../../src/engine/seats.ts';
import { type Role, roleOf, type State } from './state.ts';

export interface View {
  readonly seats: readonly Seat[];
  readonly round: number;
  readonly rounds: number;
  readonly me: { readonly seat: Seat; readonly role: Role; readonly hasVoted: boolean } | null;
}

export function view(state: State, seat: Seat | null): View {
  const { round, rounds, votes } = state;
  const me =
    seat === null ? null : { seat, role: roleOf(state, seat), hasVoted: votes[seat] !== null };
  return { seats: allSeats(votes.length), round, rounds, me };
}
