import { type Names, nameOf, type Terms } from '../../../engine/contract/terms.ts';
import { perLanguage, say } from '../../../engine/words/say.ts';
import { ballotName } from '../choices.ts';
import type { Detail } from '../facts.ts';

const details = perLanguage(
  (): Names => ({
    ...terms().roles,
    yes: ballotName('yes'),
    no: ballotName('no'),
    approved: say('mission-approved'),
    rejected: say('mission-rejected'),
    succeeded: say('mission-succeeded'),
    failed: say('mission-failed'),
    'no-guess': say('mission-no-guess'),
    'right-guess': say('mission-right-guess'),
    'wrong-guess': say('mission-wrong-guess'),
    'teams-rejected': say('mission-teams-rejected'),
  }),
);

export function describeDetail({ detail, counts }: Detail): string | undefined {
  if (detail === undefined) return undefined;
  const label = nameOf(details(), detail);
  if (!counts) return label;
  return say('labelled', { label, value: slipCounts(counts.passes ?? 0, counts.fails ?? 0) });
}

export function slipCounts(passes: number, fails: number): string {
  return say('mission-slip-counts', { passes, fails });
}

export const terms: () => Terms = perLanguage(
  (): Terms => ({
    sides: { helper: say('mission-helpers'), blocker: say('mission-blockers') },
    roles: {
      helper: say('mission-helper'),
      informant: say('mission-informant'),
      blocker: say('mission-blocker'),
    },
    headline: ({ id }) =>
      id === 'helpers-win' ? say('mission-helpers-win') : say('mission-blockers-win'),
    detail: describeDetail,
  }),
);
