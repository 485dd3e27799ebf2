import { NO_WINNER, type Outcome, type Secrets } from '../../engine/contract/outcome.ts';
import { type Side, type State, sideOf, winningSide } from './state.ts';

const HEADLINE_IDS: Record<Side, string> = { helper: 'helpers-win', blocker: 'blockers-win' };

export function outcome(state: State): Outcome | null {
  if (state.phase.name !== 'over') return null;
  return decided(state) ?? { headline: NO_WINNER, contests: [], turns: state.results.length };
}

export function decided(state: State): Outcome | null {
  const { phase, results, roles } = state;
  const winner = winningSide(state);
  if (winner === null) return null;
  const leaver = phase.name === 'over' ? phase.leaver : null;
  const sides = roles.map((held, seat) => (seat === leaver ? null : sideOf(held)));
  return {
    headline: { id: HEADLINE_IDS[winner] },
    contests: [{ winner, sides }],
    turns: results.length,
  };
}

/** Slips and picks at the guess are left out: not even a moderator learns them. */
export function secrets({ roles }: State): Secrets {
  return {
    roles: roles.map((role, seat) => ({ seat, role, marks: [] })),
    facts: [],
  };
}
