import { at, type Seat } from '../../engine/seats.ts';
import { fact } from './facts.ts';
import type { VillageChange } from './news.ts';
import { isLiving, type Player, type State } from './state.ts';

export const QUIET_AFTER = 3;
export const AWAY_ALLOWANCE = 10;

/** What the table knows of whoever sits in a living seat. */
export type Presence = 'here' | 'quiet' | 'away' | 'open' | 'retiring';

export function presenceOf(player: Player): Presence {
  if (!isLiving(player)) return 'here';
  if (player.retiring) return 'retiring';
  if (player.leftOnTurn !== null) return 'open';
  if (player.awayFor > 0) return 'away';
  return player.missed >= QUIET_AFTER ? 'quiet' : 'here';
}

/** The turn in which the holder left was not a whole one, so the next has to pass too. */
export function openForWholeTurn({ leftOnTurn }: Player, turn: number): boolean {
  return leftOnTurn !== null && turn > leftOnTurn + 1;
}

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
    state: withPlayer(state, seat, { leftOnTurn: null, missed: 0 }),
    cards: [seat],
    facts: [fact(state.turn, 'take-seat', { actor: seat })],
  };
}

/** Turns are spent as their dawns pass, so coming back early keeps the rest. */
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
