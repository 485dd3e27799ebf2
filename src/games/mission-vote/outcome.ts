import { NO_WINNER, type Outcome, type Secrets } from '../../engine/game.ts';
import { ROLE_NAMES, SIDE_NAMES } from './names.ts';
import { type State, winningRole } from './state.ts';

export function outcome({ phase, results, roles }: State): Outcome | null {
  if (phase.name !== 'over') return null;
  const turns = results.length;
  const role = winningRole(results);
  if (role === null) return { headline: NO_WINNER, contests: [], turns };

  const winner = SIDE_NAMES[role];
  const sides = roles.map((held, seat) => (seat === phase.leaver ? null : SIDE_NAMES[held]));
  return { headline: `${winner} win`, contests: [{ winner, sides }], turns };
}

/** Slips are left out: not even a moderator learns who played which. */
export function secrets({ roles }: State): Secrets {
  return {
    roles: roles.map((role, seat) => ({ seat, role: ROLE_NAMES[role], marks: [] })),
    facts: [],
  };
}
