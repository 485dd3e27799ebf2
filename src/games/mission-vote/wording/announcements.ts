import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import { allSeats, type Seat } from '../../../engine/seats.ts';
import { lines, named } from '../../../engine/text/text.ts';
import { missionsToWin } from '../sizes.ts';
import {
  type LineUp,
  MAX_REJECTIONS,
  type MissionResult,
  type News,
  type Proposal,
} from '../state.ts';
import type { View } from '../view.ts';
import { resultLine } from './board.ts';

export function announce(news: News, info: TableInfo): Announcement<never> {
  switch (news.kind) {
    case 'dealt':
      return { text: describeDeal(news.lineUp, info) };
    case 'to-propose':
      return {
        text: `**${info.name(news.proposer)}**, it is your turn. Pick a team of ${news.teamSize} for mission ${news.mission + 1}.`,
        ping: [news.proposer],
      };
    case 'voted':
      return announceVotes(news.proposal, news.rejections, info);
    case 'slips-reminder':
      return {
        text: `**${named(news.team, info)}**, we are still waiting for the mission. Press **My card** to check that your slip is in.`,
        ping: news.team,
      };
    case 'resolved':
      return { text: lines(resultLine(news.mission, news.result), whyItWentSo(news.result)) };
    case 'to-guess':
      return {
        text: '🔎 **Everyone, pick who you think is the Informant.** The Helpers have their missions, but the Blockers still win if they find the Informant.',
        ping: news.players,
      };
    case 'cut-short':
      return {
        text: news.decided
          ? 'The game needs all of its players, so it ends here. One side has won two missions already, so that side wins.'
          : 'The game needs all of its players, so it ends here. No side has won yet, so nobody wins.',
      };
  }
}

function describeDeal(lineUp: LineUp, info: TableInfo): string {
  const { seats, blockers, hasInformant, teamSizes } = lineUp;
  const order = allSeats(seats)
    .map((seat) => info.name(seat))
    .join(' → ');
  return lines(
    `${seats - blockers} of you are **Helpers**, who want the missions to succeed. ${blockers} are secretly **Blockers**, who want them to fail. The side that gets ${missionsToWin(lineUp)} of the ${teamSizes.length} missions wins. Press **My card** to see which you are.`,
    hasInformant &&
      'One Helper is the **Informant**, who knows the Blockers. If the Blockers guess who that is at the end, they win after all.',
    `-# You take turns to pick a team, in this order: ${order}`,
  );
}

function announceVotes(
  proposal: Proposal,
  rejections: number,
  info: TableInfo,
): Announcement<never> {
  const { approved, proposer, team, yes, no } = proposal;
  const voters = (seats: readonly Seat[]): string => named(seats, info) || 'nobody';
  const votes = lines(`-# Voted yes: ${voters(yes)}`, `-# Voted no: ${voters(no)}`);
  if (approved) {
    const call = `👍 **${named(team, info)}**, you go on the mission. Secretly press **Pass** or **Fail**.`;
    return { text: lines(call, votes), ping: team };
  }
  const verdict = `👎 ${info.name(proposer)} picked ${named(team, info)}, and the table said **no**. That is rejection ${rejections}. After ${MAX_REJECTIONS}, the mission fails.`;
  return { text: lines(verdict, votes) };
}

function whyItWentSo({ slips }: MissionResult): string {
  if (slips === null) return 'Three teams in a row were rejected, so nobody went.';
  if (slips.fails === 0) return 'Everyone on the team played Pass.';
  return `The team played ${slips.passes} Pass and ${slips.fails} Fail. One Fail is enough, and only a Blocker can play it.`;
}

/** The table is never told whose slip is missing, so a team's nudge does not say so either. */
export function nudge({ phase }: View, names: string): string {
  if (phase === 'proposing')
    return `${names}, the table is waiting for your team. Pick it from the **Team** menu.`;
  if (phase === 'voting')
    return `${names}, the table is waiting for your vote. Press **Yes** or **No**.`;
  return `${names}, if your slip is not in yet, press **Pass** or **Fail**.`;
}
