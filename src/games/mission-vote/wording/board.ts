import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { counted, lines, named, paragraphs } from '../../../engine/text/text.ts';
import {
  countRejections,
  EVERYONE,
  MAX_REJECTIONS,
  type MissionResult,
  type Proposal,
  TEAM_SIZES,
} from '../state.ts';
import type { View } from '../view.ts';
import { describeResult } from './terms.ts';

/**
 * It has to fit a phone's screen, so only the mission in play lists its rejected teams. The record
 * comes first, so that the prompt sits right above the controls.
 */
export function board(view: View, info: TableInfo): string {
  const seating = EVERYONE.map((seat) => info.name(seat));
  return paragraphs(
    lines(
      `-# Seats: ${seating.join(' → ')}`,
      ...TEAM_SIZES.map((_, mission) => missionRecord(view, mission, info)),
    ),
    info.paused ? whereItStopped(view, info) : prompt(view, info),
  );
}

export function ending({ results, leaver }: View): string {
  if (results.length === 0) return 'No mission was completed.';
  return lines(
    ...results.map((result, mission) => resultLine(mission, result)),
    leaver !== null && 'Leaving never counts against anyone.',
  );
}

export function resultLine(mission: number, result: MissionResult): string {
  return `${result.succeeded ? '✅' : '❌'} **Mission ${mission + 1}** · ${describeResult(result)}`;
}

function missionRecord(view: View, mission: number, info: TableInfo): string {
  const result = view.results[mission];
  const proposals = view.proposals.filter((proposal) => proposal.mission === mission);
  if (result) {
    const sent = proposals.find(({ approved }) => approved);
    return lines(resultLine(mission, result), sent && sentTeamRecord(sent, info));
  }
  const heading = `**Mission ${mission + 1}** · team of ${at(TEAM_SIZES, mission)}`;
  if (mission !== view.mission || view.phase === 'over') return `▫️ ${heading}`;
  return lines(
    `▶️ ${heading} · ${counted(countRejections(proposals, mission), 'rejection')}`,
    ...proposals.map((proposal) => proposalRecord(proposal, info)),
  );
}

function sentTeamRecord({ team, no }: Proposal, info: TableInfo): string {
  const against = no.length === 0 ? 'Yes: everyone' : `No: ${named(no, info)}`;
  return `-# Team: ${named(team, info)} · ${against}`;
}

function proposalRecord(proposal: Proposal, info: TableInfo): string {
  const { approved, proposer, team } = proposal;
  return lines(
    `${approved ? '👍' : '👎'} ${info.name(proposer)} picked ${named(team, info)}`,
    `-# ${votesInBrief(proposal, info)}`,
  );
}

/** Naming only the smaller side gives every vote in fewer lines. */
function votesInBrief({ approved, yes, no }: Proposal, info: TableInfo): string {
  if (approved) {
    return no.length === 0 ? 'Yes: everyone' : `No: ${named(no, info)} · Yes: the rest`;
  }
  return yes.length === 0 ? 'No: everyone' : `Yes: ${named(yes, info)} · No: the rest`;
}

/** A paused board has no controls, so it asks for no move. */
function whereItStopped(view: View, info: TableInfo): string | null {
  const proposer = info.name(view.proposer);
  const team = named(view.team, info);
  switch (view.phase) {
    case 'proposing':
      return `**${proposer}** picks the next team.`;
    case 'voting':
      return lines(
        `${proposer} picked **${team}**.`,
        `Yet to vote: ${named(view.waitingFor, info)}`,
      );
    case 'slips':
      return `The table is waiting on the slips of **${team}**.`;
    case 'over':
      return null;
  }
}

function prompt(view: View, info: TableInfo): string | null {
  const proposer = info.name(view.proposer);
  const team = named(view.team, info);
  const warning =
    countRejections(view.proposals, view.mission) === MAX_REJECTIONS - 1 &&
    '⚠️ One more rejection fails this mission.';
  // Everybody votes on the first team, and whoever has no DMs may read nothing but this board.
  const roleHint = view.mission === 0 && '🔑 Not seen your role yet? Press **My card** first.';
  switch (view.phase) {
    case 'proposing':
      return lines(
        '### Pick a team',
        `**${proposer}**, choose ${at(TEAM_SIZES, view.mission)} players from the **Team** menu. You may include yourself.`,
        roleHint,
        warning,
      );
    case 'voting':
      return lines(
        '### Vote on the team',
        `${proposer} picked **${team}**. Press **Yes** or **No**.`,
        roleHint,
        warning,
        `Yet to vote: ${named(view.waitingFor, info)}`,
      );
    case 'slips':
      return lines(
        '### Hand in your slips',
        `**${team}**, press **Pass** or **Fail**. Only the totals are shown.`,
      );
    case 'over':
      return null;
  }
}
