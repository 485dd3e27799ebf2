import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { lines, named } from '../../../engine/text/text.ts';
import { MAX_REJECTIONS, type News, type Proposal, TEAM_SIZES } from '../state.ts';
import type { View } from '../view.ts';
import { resultLine } from './board.ts';

export function announce(news: News, info: TableInfo): Announcement<never> {
  switch (news.kind) {
    case 'dealt':
      return { text: 'The roles are dealt. Press **My card** to see yours, and keep it quiet.' };
    case 'to-propose':
      return {
        text: `**${info.name(news.proposer)}**, you're up: pick a team of ${at(TEAM_SIZES, news.mission)} for mission ${news.mission + 1}.`,
        ping: [news.proposer],
      };
    case 'proposed':
      return {
        text: `${info.name(news.proposer)} proposes **${named(news.team, info)}**. Talk it over, then everyone votes.`,
      };
    case 'voted':
      return announceVotes(news.proposal, news.rejections, info);
    case 'slips-reminder':
      return {
        text: `**${named(news.team, info)}**, the table is waiting on the slips. Press **My card** to check that yours is in.`,
        ping: news.team,
      };
    case 'resolved':
      return { text: resultLine(news.mission, news.result) };
    case 'cut-short':
      return {
        text: news.decided
          ? 'The game needs all five, so it ends here. Two missions already agree, and that result stands for those who stayed.'
          : 'The game needs all five, so it ends here, undecided.',
      };
  }
}

function announceVotes(
  proposal: Proposal,
  rejections: number,
  info: TableInfo,
): Announcement<never> {
  const { approved, team, yes, no } = proposal;
  const voters = (seats: readonly Seat[]): string => named(seats, info) || 'nobody';
  const votes = lines(`Yes: ${voters(yes)}`, `No: ${voters(no)}`);
  if (!approved) {
    const verdict = `👎 **Team rejected.** That is rejection ${rejections} of ${MAX_REJECTIONS}.`;
    return { text: lines(verdict, votes) };
  }
  return {
    text: lines(`👍 Team approved. **${named(team, info)}**, hand in your slips.`, votes),
    ping: team,
  };
}

/** The table is never told whose slip is missing, so a team's nudge does not say so either. */
export function nudge({ phase }: View): string {
  if (phase === 'proposing')
    return 'the table is waiting for your team. Pick it from the **Team** menu.';
  if (phase === 'voting') return 'the table is waiting for your vote. Press **Yes** or **No**.';
  return 'if your slip is not in yet, press **Pass** or **Fail**.';
}
