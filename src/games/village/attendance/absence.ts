import { at, type Seat } from '../../../engine/seats.ts';
import { fact } from '../facts.ts';
import type { VillageChange } from '../news.ts';
import type { Player, State } from '../state.ts';

export function leave(state: State, seat: Seat): VillageChange {
  const leftOnTurn = at(state.players, seat).leftOnTurn ?? state.turn;
  const cleared = { ...state, cards: state.cards.with(seat, null) };
  return {
    state: withPlayer(cleared, seat, { leftOnTurn, awayFor: 0 }),
    facts: [fact(state.turn, 'leave', { actor: seat })],
  };
}

export function takeSeat(state: State, seat: Seat): VillageChange {
  return {
    state: withPlayer(state, seat, { leftOnTurn: null, missed: 0, idle: 0, handedInOn: 0 }),
    cards: [seat],
    facts: [fact(state.turn, 'take-seat', { actor: seat })],
  };
}

/** The allowance is used up one dawn at a time, so a player who comes back early keeps the rest. */
export function declareAway(state: State, seat: Seat, turns: number): VillageChange {
  return {
    state: withPlayer(state, seat, { awayFor: turns }),
    news: [{ kind: 'away', seat, turns }],
    facts: [fact(state.turn, 'away', { actor: seat, counts: { turns } })],
  };
}

export function retire(state: State, seat: Seat): VillageChange {
  return { state: withPlayer(state, seat, { retiring: true }), news: [{ kind: 'retiring', seat }] };
}

function withPlayer(state: State, seat: Seat, changes: Partial<Player>): State {
  return {
    ...state,
    players: state.players.with(seat, { ...at(state.players, seat), ...changes }),
  };
}
