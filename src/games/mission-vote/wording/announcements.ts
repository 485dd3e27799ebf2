import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Announcement } from '../../../engine/contract/wording.ts';
import { allSeats, type Seat } from '../../../engine/seats.ts';
import { lines, named } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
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
        text: say('mission-to-propose', {
          name: info.name(news.proposer),
          size: news.teamSize,
          mission: news.mission + 1,
        }),
        ping: [news.proposer],
      };
    case 'voted':
      return announceVotes(news.proposal, news.rejections, info);
    case 'slips-reminder':
      return {
        text: say('mission-slips-reminder', { team: named(news.team, info) }),
        ping: news.team,
      };
    case 'resolved':
      return { text: lines(resultLine(news.mission, news.result), whyItWentSo(news.result)) };
    case 'to-guess':
      return {
        text: say('mission-to-guess'),
        ping: news.players,
      };
    case 'cut-short':
      return {
        text: news.decided ? say('mission-cut-short-decided') : say('mission-cut-short-undecided'),
      };
  }
}

function describeDeal(lineUp: LineUp, info: TableInfo): string {
  const { seats, blockers, hasInformant, teamSizes } = lineUp;
  const order = allSeats(seats)
    .map((seat) => info.name(seat))
    .join(' → ');
  return lines(
    say('mission-dealt', {
      helpers: seats - blockers,
      blockers,
      needed: missionsToWin(lineUp),
      missions: teamSizes.length,
    }),
    hasInformant && say('mission-dealt-informant'),
    say('mission-dealt-order', { order }),
  );
}

function announceVotes(
  proposal: Proposal,
  rejections: number,
  info: TableInfo,
): Announcement<never> {
  const { approved, proposer, team, yes, no } = proposal;
  const voters = (seats: readonly Seat[]): string => named(seats, info) || say('nobody');
  const votes = lines(
    `-# ${say('mission-voted-yes', { names: voters(yes) })}`,
    `-# ${say('mission-voted-no', { names: voters(no) })}`,
  );
  if (approved) {
    const call = say('mission-team-approved', { team: named(team, info) });
    return { text: lines(call, votes), ping: team };
  }
  const verdict = say('mission-team-rejected', {
    name: info.name(proposer),
    team: named(team, info),
    rejections,
    most: MAX_REJECTIONS,
  });
  return { text: lines(verdict, votes) };
}

function whyItWentSo({ slips }: MissionResult): string {
  if (slips === null) return say('mission-why-nobody-went');
  if (slips.fails === 0) return say('mission-why-succeeded');
  return say('mission-why-failed', { passes: slips.passes, fails: slips.fails });
}

/** The table is never told whose slip is missing, so a team's nudge does not say so either. */
export function nudge({ phase }: View, names: string): string {
  if (phase === 'proposing') return say('mission-nudge-team', { names });
  if (phase === 'voting') return say('mission-nudge-vote', { names });
  return say('mission-nudge-slip', { names });
}
