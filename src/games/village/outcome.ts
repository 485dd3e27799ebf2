import type { Outcome } from '../../engine/game.ts';
import { SIDE_NAMES, type Side, sideOf } from './roles.ts';
import type { Ending, State } from './state.ts';

export const HEADLINES: Record<Ending, string> = {
  'drones-outnumber': 'Zombies win',
  'all-infected': 'Zombies win',
  'werewolves-outnumber': 'Werewolves win',
  'village-safe': 'Citizens win',
  'nobody-left': 'Draw',
  'draw-called': 'Draw',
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
  const winner = WINNERS[ending];
  // A retired seat was open first and stays so.
  const sides = players.map((player) =>
    player.leftOnTurn === null ? SIDE_NAMES[sideOf(player)] : null,
  );
  return {
    headline: HEADLINES[ending],
    contests: [{ winner: winner && SIDE_NAMES[winner], sides }],
    turns: turn,
  };
}
