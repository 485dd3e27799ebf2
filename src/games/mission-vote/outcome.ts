import { NO_WINNER, type Outcome, type Secrets } from '../../engine/game.ts';
import { type State, winningRole } from './state.ts';
import { ROLE_NAMES, SIDE_NAMES } from './wording/names.ts';

export function outcome(state: State): Outcome | null {
  if (state.phase.name !== 'over') return null;
  return decided(state) ?? { headline: NO_WINNER, contests: [], turns: state.results.length };
}

export function decided({ phase, results, roles }: State): Outcome | null {
  const role = winningRole(results);
  if (role === null) return null;
  const leaver = phase.name === 'over' ? phase.leaver : null;
  const winner = SIDE_NAMES[role];
  const sides = roles.map((held, seat) => (seat === leaver ? null : SIDE_NAMES[held]));
  return { headline: `${winner} win`, contests: [{ winner, sides }], turns: results.length };
}

/** Slips are left out: not even a moderator learns who played which. */
export function secrets({ roles }: State): Secrets {
  return {
    roles: roles.map((role, seat) => ({ seat, role: ROLE_NAMES[role], marks: [] })),
    facts: [],
  };
}
