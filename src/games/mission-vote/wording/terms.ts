import { type Names, nameOf, type Terms } from '../../../engine/contract/terms.ts';
import { VOTE_NAMES } from '../choices.ts';
import type { Detail } from '../facts.ts';
import type { Role, Side } from '../state.ts';

export const ROLE_NAMES: Record<Role, string> = {
  helper: 'Helper',
  informant: 'Informant',
  blocker: 'Blocker',
};
const SIDE_NAMES: Record<Side, string> = { helper: 'Helpers', blocker: 'Blockers' };

const HEADLINES: Names = { 'helpers-win': 'Helpers win', 'blockers-win': 'Blockers win' };

const DETAILS: Names = {
  ...ROLE_NAMES,
  ...VOTE_NAMES,
  approved: 'Approved',
  rejected: 'Rejected',
  succeeded: 'Succeeded',
  failed: 'Failed',
  'no-guess': 'No guess',
  'right-guess': 'Right guess',
  'wrong-guess': 'Wrong guess',
  'teams-rejected': 'Failed: three teams rejected',
};

export function describeDetail({ detail, counts }: Detail): string | undefined {
  if (detail === undefined) return undefined;
  const words = nameOf(DETAILS, detail);
  return counts ? `${words}: ${counts.passes} Pass, ${counts.fails} Fail` : words;
}

export const terms: Terms = {
  sides: SIDE_NAMES,
  roles: ROLE_NAMES,
  headline: ({ id }) => nameOf(HEADLINES, id),
  detail: describeDetail,
};
