import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { inWords } from '../../../engine/text/clock.ts';
import { counted, lines, listedUpTo, named, paragraphs } from '../../../engine/text/text.ts';
import { SEATS } from '../sizes.ts';
import {
  countRejections,
  MAX_REJECTIONS,
  type MissionResult,
  nextSeat,
  sideWithTheMissions,
} from '../state.ts';
import type { View } from '../view.ts';

/** The record comes first, so that the prompt stands right above the controls. The announcements have every vote. */
export function board(view: View, info: TableInfo): string {
  if (view.phase === 'guessing') return paragraphs(score(view), guessPrompt(info));
  return paragraphs(
    lines(
      ...view.results.map((result, mission) => missionRecord(view, mission, result, info)),
      whatIsDecided(view),
    ),
    info.paused
      ? lines(`### Mission ${view.mission + 1}`, whereItStopped(view, info))
      : prompt(view, info),
  );
}

export function ending(view: View, info: TableInfo): string {
  if (view.results.length === 0) return 'No mission was finished.';
  return lines(score(view), howTheGuessWent(view, info));
}

function score({ results }: View): string {
  const successes = results.filter(({ succeeded }) => succeeded).length;
  const marks = results.map(({ succeeded }) => (succeeded ? '✅' : '❌')).join(' ');
  return `${marks} ${successes} of ${counted(results.length, 'mission')} succeeded.`;
}

function howTheGuessWent(view: View, info: TableInfo): string | null {
  const { guess, hasInformant, phase, leaver } = view;
  if (guess) {
    const name = info.name(guess.seat);
    return guess.isRight
      ? `🔎 But the Blockers guessed that **${name}** was the Informant, and they were right!`
      : `🔎 The Blockers guessed that **${name}** was the Informant, and they were wrong.`;
  }
  if (!hasInformant || sideWithTheMissions(view) !== 'helper') return null;
  return phase === 'over' && leaver === null
    ? '🔎 The Blockers made no guess at the Informant in time.'
    : 'The game ended before the Blockers could guess who the Informant was.';
}

function guessPrompt({ timeLeft, paused }: TableInfo): string {
  return lines(
    '### Who is the Informant?',
    !paused &&
      "Everyone, secretly pick a name from the **Informant** menu. Only the Blockers' picks count, and the name that most of them pick is their guess.",
    timeLeft !== undefined && `You have **${inWords(timeLeft)}** to pick.`,
  );
}

export function resultLine(mission: number, { succeeded }: MissionResult): string {
  return succeeded
    ? `✅ **Mission ${mission + 1} succeeded.**`
    : `❌ **Mission ${mission + 1} failed.**`;
}

function whatIsDecided(view: View): string | null {
  const side = sideWithTheMissions(view);
  if (side === null) return null;
  return side === 'helper' && view.hasInformant
    ? 'The Helpers have enough missions. After the last one, the Blockers try to find the Informant.'
    : 'That decides the game, but the last mission is always played.';
}

function missionRecord(
  view: View,
  mission: number,
  result: MissionResult,
  info: TableInfo,
): string {
  const sent = view.proposals.find((proposal) => proposal.mission === mission && proposal.approved);
  if (!sent || !result.slips)
    return lines(resultLine(mission, result), '-# Three teams were rejected.');
  const { passes, fails } = result.slips;
  return lines(
    `${resultLine(mission, result)}${fails > 0 ? ` ${passes} Pass, ${fails} Fail` : ''}`,
    // A larger table's votes would push the prompt off a phone's screen.
    view.seats > SEATS.min
      ? `-# Team: ${named(sent.team, info)}`
      : `-# Team: ${named(sent.team, info)}. Voted no: ${named(sent.no, info) || 'nobody'}`,
  );
}

/** A paused board has no controls, so it asks for no move. */
function whereItStopped(view: View, info: TableInfo): string {
  const proposer = info.name(view.proposer);
  const team = named(view.team, info);
  switch (view.phase) {
    case 'proposing':
      return `**${proposer}** picks the next team.`;
    case 'voting':
      return lines(`${proposer} picked **${team}**.`, stillToVote(view, info));
    case 'slips':
      return `**${team}** are on the mission.`;
    default:
      return 'The game is over.';
  }
}

function stillToVote({ waitingFor }: View, info: TableInfo): string {
  const names = waitingFor.map((seat) => info.name(seat));
  return `-# We are waiting for ${listedUpTo(SEATS.min, names)}.`;
}

function prompt(view: View, info: TableInfo): string {
  const { mission, proposals } = view;
  const proposer = info.name(view.proposer);
  const team = named(view.team, info);
  const rejections = countRejections(proposals, mission);
  const stakes =
    rejections === MAX_REJECTIONS - 1
      ? '⚠️ Two teams were rejected. If this one is too, the mission fails.'
      : `-# If it is rejected, ${info.name(nextSeat(view.proposer, view.seats))} picks the next team.`;
  // Everybody votes on the first team, and whoever has no DMs may read nothing but this board.
  const roleHint = proposals.length === 0 && '🔑 To see your role, press **My card**.';
  switch (view.phase) {
    case 'proposing':
      return lines(
        `### Mission ${mission + 1}: pick a team`,
        roleHint,
        `**${proposer}**, choose ${at(view.teamSizes, mission)} players from the **Team** menu. You may include yourself.`,
        rejections === MAX_REJECTIONS - 1 && stakes,
      );
    case 'voting':
      return lines(
        `### Mission ${mission + 1}: vote on the team`,
        roleHint,
        `${proposer} picked **${team}**. Do you trust them? Talk it over, and press **Yes** or **No**.`,
        stakes,
        stillToVote(view, info),
      );
    case 'slips':
      return lines(
        `### Mission ${mission + 1}: pass or fail`,
        `**${team}**, press **Pass** to help the mission, or **Fail** to ruin it. That secret choice is your slip.`,
      );
    default:
      return 'The game is over.';
  }
}
