import type { Outcome } from '../../engine/contract/outcome.ts';
import { hasWonAlone, sideOf } from './cast/roles.ts';
import type { Side } from './cast/traits.ts';
import type { Ending, Player, State } from './state.ts';

export type HeadlineId = 'citizens-win' | 'werewolves-win' | 'zombies-win' | 'draw' | 'won-alone';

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

/** Each role that plays alone is a side of its own. A retired seat was open first and stays so. */
function sideInContest(player: Player): string | null {
  const { leftOnTurn, death } = player;
  const leftAfterWinning = hasWonAlone(player) && death !== null && (leftOnTurn ?? 0) > death.turn;
  if (leftOnTurn !== null && !leftAfterWinning) return null;
  return sideOf(player) === 'alone' ? player.dealt : sideOf(player);
}

export function outcome({ ending, players, turn }: State): Outcome | null {
  if (ending === null) return null;
  const id = HEADLINE_IDS[ending];
  const alsoWon = players.filter(hasWonAlone).map(({ dealt }) => dealt);
  const contest = { winner: WINNERS[id] ?? null, alsoWon, sides: players.map(sideInContest) };
  return { headline: { id }, contests: [contest], turns: turn };
}

/** A win alone stands if the game is stopped, and then counts for nobody else. */
export function decided({ players, turn }: State): Outcome | null {
  const [winner, ...alsoWon] = players.filter(hasWonAlone).map(({ dealt }) => dealt);
  if (winner === undefined) return null;
  const sides = players.map((player) => (hasWonAlone(player) ? sideInContest(player) : null));
  return { headline: { id: 'won-alone' }, contests: [{ winner, alsoWon, sides }], turns: turn };
}
