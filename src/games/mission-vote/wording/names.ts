import type { MissionResult, Role, Slip, Vote } from '../state.ts';

export const ROLE_NAMES: Record<Role, string> = { helper: 'Helper', blocker: 'Blocker' };
export const SIDE_NAMES: Record<Role, string> = { helper: 'Helpers', blocker: 'Blockers' };
export const VOTE_NAMES: Record<Vote, string> = { yes: 'Yes', no: 'No' };
export const SLIP_NAMES: Record<Slip, string> = { pass: 'Pass', fail: 'Fail' };

/** "Failed: 1 Pass, 1 Fail", in plain text so that an export can carry it. */
export function describeResult({ succeeded, slips }: MissionResult): string {
  if (slips === null) return 'Failed: three teams rejected';
  return `${succeeded ? 'Succeeded' : 'Failed'}: ${slips.passes} Pass, ${slips.fails} Fail`;
}
