import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { clockFace, inWords } from '../../../engine/text/clock.ts';
import { counted, lines, named } from '../../../engine/text/text.ts';
import { SECOND, type StoppableTimer } from '../../../engine/time/time.ts';
import { MAX_MISSES } from '../state.ts';
import type { OpenBallot, View } from '../view.ts';
import { describeCall, headlineOf } from './terms.ts';

const WARN_AT = 30 * SECOND;
const LAST_WARNING_AT = 10 * SECOND;

/** A few short lines: the players are watching each other, not the screen. */
export function board(view: View, info: TableInfo): string {
  if (view.phase === 'over') return 'The match is over.';
  return lines(`-# Round ${view.round} of ${view.players.length}`, prompt(view, info));
}

function prompt(view: View, info: TableInfo): string | null {
  const waiting = `-# We are waiting for ${named(view.unopened, info)}.`;
  // No move counts in a pause.
  const ask = (move: string): string | false => !info.paused && move;
  switch (view.phase) {
    case 'roles':
      return lines(
        '## Open your card',
        ask(
          'Press **My card** to see your role, and to pick a trigger. A trigger is the secret signal of the round.',
        ),
        waiting,
      );
    case 'trigger':
      return lines(
        '## Everyone, pick a trigger',
        ask("Do it on **My card**. Only the Leader's pick counts."),
        countdown((left) => `You have **${left}** to pick.`, view, info),
      );
    case 'briefing':
      return lines(
        view.isDrawn ? '## Open your card' : '## Open your card again',
        ask('Press **My card** to see what to do.'),
        waiting,
      );
    case 'lead-in':
      return lines(
        '## Get ready',
        countdown((left) => `The clock starts in **${left}**.`, view, info),
      );
    case 'play':
      return lines(
        `## ${roundClock(view, info)}`,
        ask(
          'Anyone can stop the clock. In a **check-in**, the Detective may guess the Leader. In a **vote**, you try to catch the Detective.',
        ),
        `-# The Detective has ${counted(MAX_MISSES - view.wrongGuesses, 'guess', 'guesses')} left, and the group has ${counted(MAX_MISSES - view.failedVotes, 'vote')}.`,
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

/** The question comes last, right above the names. */
function ballotPrompt(view: View, ballot: OpenBallot, info: TableInfo): string {
  const question =
    ballot.call === 'check-in'
      ? "**Who is the Leader?** Press a name or **Not yet**, and then **Confirm**. Only the Detective's answer counts."
      : '**Who is the Detective?** Press a name, and then **Confirm**.';
  return lines(
    `## ${describeCall(ballot.call, info.name(ballot.caller))}`,
    'left' in ballot.clock && `-# The round's clock is paused at ${clockFace(ballot.clock.left)}.`,
    `-# Confirmed so far: ${ballot.answers} of ${view.players.length}`,
    countdown((left) => `You have **${left}** to answer.`, view, info),
    !info.paused && question,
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

function countdown(
  sentence: (left: string) => string,
  { timer, phase }: View,
  { timeLeft }: TableInfo,
): string {
  if (timeLeft === undefined) return stoppedClock(timer);
  const sign = phase === 'lead-in' ? '' : warningSign(timeLeft);
  return sign + sentence(inWords(timeLeft));
}
