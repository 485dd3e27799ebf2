import type { Outcome } from '../../engine/outcome.ts';
import { type Side, sideOf } from './roles.ts';
import type { Ending, State } from './state.ts';

export type HeadlineId = 'citizens-win' | 'werewolves-win' | 'zombies-win' | 'draw';

export const HEADLINES: Record<Ending, HeadlineId> = {
  'drones-outnumber': 'zombies-win',
  'all-infected': 'zombies-win',
  'werewolves-outnumber': 'werewolves-win',
  'village-safe': 'citizens-win',
  'nobody-left': 'draw',
  'draw-called': 'draw',
};

const WINNERS: Record<Ending, Side | null> = {
  'drones-outnumber': 'zombie',
  'all-infected': 'zombie',
  'werewolves-outnumber': 'werewolf',
  'village-safe': 'citizen',
  'nobody-left': null,
  'draw-called': null,
};

export function outcome({ ending, players, turn }: State): Outcome | null {
  if (ending === null) return null;
  // A retired seat was open first and stays so.
  const sides = players.map((player) => (player.leftOnTurn === null ? sideOf(player) : null));
  return {
    headline: { id: HEADLINES[ending] },
    contests: [{ winner: WINNERS[ending], sides }],
    turns: turn,
  };
}
