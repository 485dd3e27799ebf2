import type { Seat } from '../../engine/seats.ts';
import type { Ending, RoundResult, Side } from './state.ts';

export const WINNERS: Record<Ending, Side> = {
  'leader-named': 'detective',
  'out-of-guesses': 'group',
  'detective-caught': 'group',
  'out-of-votes': 'detective',
  'out-of-time': 'group',
};

export function winnerOf({ ending }: RoundResult): Side {
  return WINNERS[ending];
}

/** `null` for a seat that had left before the round. */
export function sideOf({ players, detective }: RoundResult, seat: Seat): Side | null {
  if (!players.includes(seat)) return null;
  return seat === detective ? 'detective' : 'group';
}
