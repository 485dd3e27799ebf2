import type { Random } from '../../engine/random.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Round } from './state.ts';
import { TRIGGERS } from './triggers.ts';

export type Deal = Pick<Round, 'detective' | 'leader' | 'suggestions'>;

const HANDFUL = 6;

/** The roles take no account of earlier rounds, or those would be a clue to this one. */
export function drawDeal(
  players: readonly Seat[],
  lastSuggestions: readonly string[],
  random: Random,
): Deal {
  const detective = random.pick(players);
  const leader = random.pick(players.filter((seat) => seat !== detective));
  const fresh = TRIGGERS.filter((trigger) => !lastSuggestions.includes(trigger));
  return { detective, leader, suggestions: random.sample(fresh, HANDFUL) };
}
