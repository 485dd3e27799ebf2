import type { Seat } from '../../engine/seats.ts';
import type { Ending, RoundResult, Side } from './state.ts';

export const ENDINGS: Record<Ending, { readonly winner: Side; readonly reason: string }> = {
  'leader-named': { winner: 'Detective', reason: 'The Detective named the Leader.' },
  'out-of-guesses': { winner: 'Group', reason: 'The Detective guessed wrong twice.' },
  'detective-caught': { winner: 'Group', reason: 'The vote caught the Detective.' },
  'out-of-votes': { winner: 'Detective', reason: 'Two votes failed to catch the Detective.' },
  'out-of-time': { winner: 'Group', reason: 'The clock ran out.' },
};

export function winnerOf({ ending }: RoundResult): Side {
  return ENDINGS[ending].winner;
}

export function headlineOf(result: RoundResult): string {
  return `${winnerOf(result)} wins`;
}

/** `null` for a seat that had left before the round. */
export function sideOf({ players, detective }: RoundResult, seat: Seat): Side | null {
  if (!players.includes(seat)) return null;
  return seat === detective ? 'Detective' : 'Group';
}
