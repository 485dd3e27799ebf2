import type { Account } from '../../../engine/contract/account.ts';
import type { Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { RecapChapter } from '../../../engine/contract/wording.ts';
import { groupBy } from '../../../engine/lists.ts';
import { escapeMarkdown, lines, paragraphs, sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import type { Guess } from '../state.ts';
import { roundHeading } from './scores.ts';
import { describeCall, describeDetail, describeGuess } from './terms.ts';

export function describeFact(fact: Fact, info: TableInfo): string {
  const { turn, event, actor, target } = fact;
  const detail = describeDetail(fact) ?? '';
  const who = actor === undefined ? '' : info.name(actor);
  switch (event) {
    case 'deal':
      return say('after-hours-fact-deal', { round: turn });
    case 'role':
      return say('labelled', { label: detail, value: who });
    case 'trigger':
      return detail === ''
        ? say('after-hours-fact-trigger-removed')
        : say('after-hours-trigger-is', { trigger: escapeMarkdown(detail) });
    case 'check-in':
      return sentences(describeCall('check-in', who), describeGuess(fact.detail as Guess));
    case 'group-vote':
      return target === undefined
        ? say('after-hours-fact-vote-tied', { name: who })
        : say('after-hours-fact-vote', { name: who, target: info.name(target) });
    case 'void':
      return say('after-hours-fact-void');
    case 'left':
      return say('after-hours-fact-left', { name: who });
    default:
      return `**${detail}**`;
  }
}

export function recap({ entries }: Account, info: TableInfo): RecapChapter[] {
  const rounds = groupBy(entries, ({ turn }) => turn);
  return [...rounds].map(([round, facts]) => ({
    heading: `### ${roundHeading(round)}`,
    turn: round,
    body: () => roundStory(facts, info),
  }));
}

/** Redeals and check-ins with no guess can be many, so a page counts them instead of listing. */
function roundStory(facts: readonly Fact[], info: TableInfo): string {
  const told = (some: readonly Fact[]): string =>
    lines(...some.map((fact) => describeFact(fact, info)));
  const lastDeal = facts.findLastIndex(({ event }) => event === 'deal');
  const earlier = facts.slice(0, lastDeal);
  const played = facts.slice(lastDeal + 1);

  const redeals = earlier.filter(({ event }) => event === 'deal').length;
  const idleCheckIns = played.filter(isIdleCheckIn).length;
  const wasCutShort = !played.some(({ event }) => event === 'round-result' || event === 'void');
  return paragraphs(
    told(earlier.filter(({ event }) => event === 'left')),
    redeals > 0 && say('after-hours-recap-redeals', { count: redeals }),
    told(played.filter((fact) => !isIdleCheckIn(fact) && !isFollower(fact))),
    idleCheckIns > 0 && say('after-hours-recap-idle-check-ins', { count: idleCheckIns }),
    wasCutShort && say('after-hours-recap-cut-short'),
  );
}

function isIdleCheckIn({ event, detail }: Fact): boolean {
  return event === 'check-in' && detail === 'no-guess';
}

function isFollower({ event, detail }: Fact): boolean {
  return event === 'role' && detail === 'follower';
}
