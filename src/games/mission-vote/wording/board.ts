import { allSeats, at } from '../../../engine/seats.ts';
import type { TableInfo } from '../../../engine/table-info.ts';
import { counted, lines, named, paragraphs } from '../../../engine/text.ts';
import {
  countRejections,
  MAX_REJECTIONS,
  type MissionResult,
  type Proposal,
  SEATS,
  TEAM_SIZES,
} from '../state.ts';
import type { View } from '../view.ts';
import { describeResult } from './terms.ts';

/** The record comes first, so that on a phone the prompt sits right above the controls. */
export function board(view: View, info: TableInfo): string {
  const seating = allSeats(SEATS).map((seat) => info.name(seat));
  return paragraphs(
    `-# Seats: ${seating.join(' → ')}`,
    ...TEAM_SIZES.map((_, mission) => missionRecord(view, mission, info)),
    info.paused ? whereItStopped(view, info) : prompt(view, info),
  );
}

export function ending({ results, leaver }: View): string {
  if (results.length === 0) return 'No mission was completed.';
  return lines(
    ...results.map(
      (result, mission) =>
        `${resultIcon(result)} **Mission ${mission + 1}** · ${describeResult(result)}`,
    ),
    leaver !== null && 'Leaving never counts against anyone.',
  );
}

export function resultIcon({ succeeded }: MissionResult): string {
  return succeeded ? '✅' : '❌';
}

function missionRecord(view: View, mission: number, info: TableInfo): string {
  const result = view.results[mission];
  const isCurrent = mission === view.mission && view.phase !== 'over';
  const unresolvedIcon = isCurrent ? '▶️' : '▫️';
  const heading = [
    `${result ? resultIcon(result) : unresolvedIcon} **Mission ${mission + 1}**`,
    `team of ${at(TEAM_SIZES, mission)}`,
    counted(countRejections(view.proposals, mission), 'rejection'),
  ];
  return lines(
    heading.join(' · '),
    ...view.proposals
      .filter((proposal) => proposal.mission === mission)
      .map((proposal) => proposalRecord(proposal, info)),
    result && `**${describeResult(result)}**`,
  );
}

function proposalRecord(proposal: Proposal, info: TableInfo): string {
  const { approved, proposer, team } = proposal;
  return lines(
    `${approved ? '👍' : '👎'} ${info.name(proposer)} picked ${named(team, info)}`,
    `-# ${votesInBrief(proposal, info)}`,
  );
}

/** Naming only the smaller side gives every vote, and keeps nine proposals within one message. */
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
  switch (view.phase) {
    case 'proposing':
      return lines(
        '### Pick a team',
        `**${proposer}**, choose ${at(TEAM_SIZES, view.mission)} players from the **Team** menu. You may include yourself.`,
        warning,
      );
    case 'voting':
      return lines(
        '### Vote on the team',
        `${proposer} picked **${team}**. Press **Yes** or **No**.`,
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
