import { NO_WINNER, type Outcome, type Secrets } from '../../engine/contract/outcome.ts';
import { type Role, type State, winningRole } from './state.ts';

const HEADLINE_IDS: Record<Role, string> = { helper: 'helpers-win', blocker: 'blockers-win' };

export function outcome(state: State): Outcome | null {
  if (state.phase.name !== 'over') return null;
  return decided(state) ?? { headline: NO_WINNER, contests: [], turns: state.results.length };
}

export function decided({ phase, results, roles }: State): Outcome | null {
  const winner = winningRole(results);
  if (winner === null) return null;
  const leaver = phase.name === 'over' ? phase.leaver : null;
  const sides = roles.map((held, seat) => (seat === leaver ? null : held));
  return {
    headline: { id: HEADLINE_IDS[winner] },
    contests: [{ winner, sides }],
    turns: results.length,
  };
}

/** Slips are left out: not even a moderator learns who played which. */
export function secrets({ roles }: State): Secrets {
  return {
    roles: roles.map((role, seat) => ({ seat, role, marks: [] })),
    facts: [],
  };
}
