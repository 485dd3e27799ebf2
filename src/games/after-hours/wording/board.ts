import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { lines, named } from '../../../engine/text/text.ts';
import { SECOND, type StoppableTimer } from '../../../engine/time/time.ts';
import { MAX_MISSES } from '../state.ts';
import type { OpenBallot, View } from '../view.ts';
import { clockFace, inWords } from './clock.ts';
import { headlineOf } from './terms.ts';

const WARN_AT = 30 * SECOND;
const LAST_WARNING_AT = 10 * SECOND;

/** A few short lines: the players are watching each other, not the screen. */
export function board(view: View, info: TableInfo): string {
  if (view.phase === 'over') return 'The match is over.';
  return lines(`-# Round ${view.round} of ${view.players.length}`, prompt(view, info));
}

function prompt(view: View, info: TableInfo): string | null {
  const waiting = `Yet to open it: ${named(view.unopened, info)}`;
  // No move counts in a pause.
  const ask = (move: string): string | false => !info.paused && move;
  switch (view.phase) {
    case 'roles':
      return lines(
        '## Open your card',
        ask('Press **My card** to see your role and pick a trigger.'),
        waiting,
      );
    case 'trigger':
      return lines(
        '## Everyone, pick a trigger',
        ask("Do it on **My card**. Only the Leader's pick counts."),
        countdown('The briefing starts', view, info),
      );
    case 'briefing':
      return lines('## Open your card again', ask('Press **My card** for your briefing.'), waiting);
    case 'lead-in':
      return lines('## Get ready', countdown('The clock starts', view, info));
    case 'play':
      return lines(
        `## ${roundClock(view, info)}`,
        ask('Check-in: the Detective may guess. Vote: try to catch the Detective.'),
        `-# Guesses left: ${MAX_MISSES - view.wrongGuesses} · Votes left: ${MAX_MISSES - view.failedVotes}`,
      );
    case 'ballot':
      return view.ballot && ballotPrompt(view, view.ballot, info);
    case 'between':
      return lines(
        `## ${headlineOf(at(view.results, view.round - 1))}`,
        ask('Any player can press **Next round** when the table is ready.'),
      );
    case 'over':
      return null;
  }
}

function ballotPrompt(view: View, ballot: OpenBallot, info: TableInfo): string {
  const called = `${info.name(ballot.caller)} called a ${ballot.call}.`;
  const task =
    ballot.call === 'check-in'
      ? "press another player or **Not yet**, then **Confirm**. Only the Detective's pick counts, as a guess at the Leader."
      : 'press the player you think is the Detective, then **Confirm**.';
  const have = ballot.answers === 1 ? 'has' : 'have';
  return lines(
    '## Stop signalling',
    info.paused ? called : `${called} Everyone: ${task}`,
    `**${ballot.answers} of ${view.players.length}** ${have} confirmed.`,
    countdown('Answers close', view, info),
    'left' in ballot.clock && `-# The clock is stopped at ${clockFace(ballot.clock.left)}.`,
  );
}

function warningSign(timeLeft: number): string {
  if (timeLeft <= LAST_WARNING_AT) return '🚨 ';
  return timeLeft <= WARN_AT ? '⚠️ ' : '';
}

function stoppedClock(timer: StoppableTimer | null): string {
  return timer && 'left' in timer ? `Paused with ${clockFace(timer.left)} left` : '';
}

function roundClock({ timer }: View, { timeLeft }: TableInfo): string {
  if (timeLeft === undefined) return stoppedClock(timer);
  return `${warningSign(timeLeft) || '⏱️ '}${inWords(timeLeft)} left`;
}

function countdown(event: string, { timer, phase }: View, { timeLeft }: TableInfo): string {
  if (timeLeft === undefined) return stoppedClock(timer);
  const sign = phase === 'lead-in' ? '' : warningSign(timeLeft);
  return `${sign}${event} in **${inWords(timeLeft)}**.`;
}
