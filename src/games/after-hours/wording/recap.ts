import type { Account } from '../../../engine/contract/account.ts';
import type { Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { nameOf } from '../../../engine/contract/terms.ts';
import { groupBy } from '../../../engine/lists.ts';
import { counted, escapeMarkdown, lines, paragraphs } from '../../../engine/text/text.ts';
import { describeDetail, GUESSES } from './terms.ts';

export function describeFact(fact: Fact, info: TableInfo): string {
  const { turn, event, actor, target } = fact;
  const detail = describeDetail(fact) ?? '';
  const who = actor === undefined ? '' : info.name(actor);
  switch (event) {
    case 'deal':
      return `Round ${turn} was dealt.`;
    case 'role':
      return `${detail}: ${who}`;
    case 'trigger':
      return detail === '' ? 'The trigger has been removed.' : `Trigger: ${escapeMarkdown(detail)}`;
    case 'check-in':
      return `${who} called a check-in. ${nameOf(GUESSES, fact.detail ?? '')}`;
    case 'group-vote':
      return target === undefined
        ? `${who} called a vote. It was a tie.`
        : `${who} called a vote. ${info.name(target)} got the most votes.`;
    case 'void':
      return 'This round was thrown out.';
    case 'left':
      return `${who} left the match.`;
    default:
      return `**${detail}**`;
  }
}

export function recap({ entries }: Account, info: TableInfo): string[] {
  const rounds = groupBy(entries, ({ turn }) => turn);
  return [...rounds].map(([round, facts]) => roundPage(round, facts, info));
}

/** Redeals and check-ins with no guess can be many, so a page counts them instead of listing. */
function roundPage(round: number, facts: readonly Fact[], info: TableInfo): string {
  const told = (some: readonly Fact[]): string =>
    lines(...some.map((fact) => describeFact(fact, info)));
  const lastDeal = facts.findLastIndex(({ event }) => event === 'deal');
  const earlier = facts.slice(0, lastDeal);
  const played = facts.slice(lastDeal + 1);

  const redeals = earlier.filter(({ event }) => event === 'deal').length;
  const idleCheckIns = played.filter(isIdleCheckIn).length;
  const wasCutShort = !played.some(({ event }) => event === 'round-result' || event === 'void');
  return paragraphs(
    `### Round ${round}`,
    told(earlier.filter(({ event }) => event === 'left')),
    redeals > 0 && (redeals === 1 ? 'It was dealt again.' : `It was dealt again ${redeals} times.`),
    told(played.filter((fact) => !isIdleCheckIn(fact) && !isFollower(fact))),
    idleCheckIns > 0 && `-# Also ${counted(idleCheckIns, 'check-in')} with no guess.`,
    wasCutShort && 'The match ended before this round did.',
  );
}

function isIdleCheckIn({ event, detail }: Fact): boolean {
  return event === 'check-in' && detail === 'no-guess';
}

function isFollower({ event, detail }: Fact): boolean {
  return event === 'role' && detail === 'follower';
}
