import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { inWords } from '../../../engine/text/clock.ts';
import { lines, listedUpTo, named, paragraphs } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { SEATS } from '../sizes.ts';
import {
  countRejections,
  MAX_REJECTIONS,
  type MissionResult,
  nextSeat,
  sideWithTheMissions,
} from '../state.ts';
import type { View } from '../view.ts';
import { slipCounts } from './terms.ts';

/** The record comes first, so that the prompt stands right above the controls. The announcements have every vote. */
export function board(view: View, info: TableInfo): string {
  if (view.phase === 'guessing') return paragraphs(score(view), guessPrompt(info));
  return paragraphs(
    lines(
      ...view.results.map((result, mission) => missionRecord(view, mission, result, info)),
      whatIsDecided(view),
    ),
    info.paused
      ? lines(`### ${missionHeading(view.mission + 1)}`, whereItStopped(view, info))
      : prompt(view, info),
  );
}

export function ending(view: View, info: TableInfo): string {
  if (view.results.length === 0) return say('mission-none-finished');
  return lines(score(view), howTheGuessWent(view, info));
}

function score({ results }: View): string {
  const successes = results.filter(({ succeeded }) => succeeded).length;
  const marks = results.map(({ succeeded }) => (succeeded ? '✅' : '❌')).join(' ');
  return say('mission-score', { marks, successes, count: results.length });
}

function howTheGuessWent(view: View, info: TableInfo): string | null {
  const { guess, hasInformant, phase, leaver } = view;
  if (guess) {
    const name = info.name(guess.seat);
    return guess.isRight
      ? say('mission-guess-was-right', { name })
      : say('mission-guess-was-wrong', { name });
  }
  if (!hasInformant || sideWithTheMissions(view) !== 'helper') return null;
  return phase === 'over' && leaver === null
    ? say('mission-guess-not-made')
    : say('mission-guess-not-reached');
}

function guessPrompt({ timeLeft, paused }: TableInfo): string {
  return lines(
    say('mission-guess-heading'),
    !paused && say('mission-guess-prompt'),
    timeLeft !== undefined && say('mission-guess-time', { time: inWords(timeLeft) }),
  );
}

export function missionHeading(number: number): string {
  return say('numbered-turn', { unit: say('mission-turn-name'), number });
}
export function resultLine(mission: number, { succeeded }: MissionResult): string {
  return succeeded
    ? say('mission-result-succeeded', { mission: mission + 1 })
    : say('mission-result-failed', { mission: mission + 1 });
}

function whatIsDecided(view: View): string | null {
  const side = sideWithTheMissions(view);
  if (side === null) return null;
  return side === 'helper' && view.hasInformant
    ? say('mission-decided-but-guess')
    : say('mission-decided');
}

function missionRecord(
  view: View,
  mission: number,
  result: MissionResult,
  info: TableInfo,
): string {
  const sent = view.proposals.find((proposal) => proposal.mission === mission && proposal.approved);
  if (!sent || !result.slips)
    return lines(resultLine(mission, result), say('mission-record-rejected'));
  const { passes, fails } = result.slips;
  return lines(
    `${resultLine(mission, result)}${fails > 0 ? ` ${slipCounts(passes, fails)}` : ''}`,
    // A larger table's votes would push the prompt off a phone's screen.
    view.seats > SEATS.min
      ? say('mission-record-team', { team: named(sent.team, info) })
      : say('mission-record-team-and-votes', {
          team: named(sent.team, info),
          names: named(sent.no, info) || say('nobody'),
        }),
  );
}

/** A paused board has no controls, so it asks for no move. */
function whereItStopped(view: View, info: TableInfo): string {
  const proposer = info.name(view.proposer);
  const team = named(view.team, info);
  switch (view.phase) {
    case 'proposing':
      return say('mission-paused-proposing', { name: proposer });
    case 'voting':
      return lines(say('mission-paused-voting', { name: proposer, team }), stillToVote(view, info));
    case 'slips':
      return say('mission-paused-slips', { team });
    default:
      return say('game-is-over');
  }
}

function stillToVote({ waitingFor }: View, info: TableInfo): string {
  const names = waitingFor.map((seat) => info.name(seat));
  return say('waiting-for', { names: listedUpTo(SEATS.min, names) });
}

function prompt(view: View, info: TableInfo): string {
  const { mission, proposals } = view;
  const proposer = info.name(view.proposer);
  const team = named(view.team, info);
  const rejections = countRejections(proposals, mission);
  const stakes =
    rejections === MAX_REJECTIONS - 1
      ? say('mission-last-chance')
      : say('mission-next-proposer', { name: info.name(nextSeat(view.proposer, view.seats)) });
  // Everybody votes on the first team, and whoever has no DMs may read nothing but this board.
  const roleHint = proposals.length === 0 && say('mission-role-hint');
  switch (view.phase) {
    case 'proposing':
      return lines(
        say('mission-proposing-heading', { mission: mission + 1 }),
        roleHint,
        say('mission-proposing-prompt', { name: proposer, size: at(view.teamSizes, mission) }),
        rejections === MAX_REJECTIONS - 1 && stakes,
      );
    case 'voting':
      return lines(
        say('mission-voting-heading', { mission: mission + 1 }),
        roleHint,
        say('mission-voting-prompt', { name: proposer, team }),
        stakes,
        stillToVote(view, info),
      );
    case 'slips':
      return lines(
        say('mission-slips-heading', { mission: mission + 1 }),
        say('mission-slips-prompt', { team }),
      );
    default:
      return say('game-is-over');
  }
}
