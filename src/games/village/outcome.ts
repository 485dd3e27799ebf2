import type { Outcome } from '../../engine/contract/outcome.ts';
import { type Side, sideOf } from './roles/roles.ts';
import type { Ending, State } from './state.ts';

export type HeadlineId = 'citizens-win' | 'werewolves-win' | 'zombies-win' | 'draw';

export const HEADLINE_IDS: Record<Ending, HeadlineId> = {
  'drones-outnumber': 'zombies-win',
  'all-infected': 'zombies-win',
  'werewolves-outnumber': 'werewolves-win',
  'village-safe': 'citizens-win',
  'nobody-left': 'draw',
  'draw-called': 'draw',
};

/** A draw has no entry. */
export const WINNERS: Readonly<Record<string, Side>> = {
  'citizens-win': 'citizen',
  'werewolves-win': 'werewolf',
  'zombies-win': 'zombie',
} satisfies Partial<Record<HeadlineId, Side>>;

export function outcome({ ending, players, turn }: State): Outcome | null {
  if (ending === null) return null;
  // A retired seat was open first and stays so.
  const sides = players.map((player) => (player.leftOnTurn === null ? sideOf(player) : null));
  const id = HEADLINE_IDS[ending];
  return { headline: { id }, contests: [{ winner: WINNERS[id] ?? null, sides }], turns: turn };
}
