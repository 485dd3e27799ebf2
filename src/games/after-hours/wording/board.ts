import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at } from '../../../engine/seats.ts';
import { clockFace, inWords } from '../../../engine/text/clock.ts';
import { lines, named } from '../../../engine/text/text.ts';
import { SECOND, type StoppableTimer } from '../../../engine/time/time.ts';
import { say } from '../../../engine/words/say.ts';
import { MAX_MISSES } from '../state.ts';
import type { OpenBallot, View } from '../view.ts';
import { describeCall, headlineOf } from './terms.ts';

const WARN_AT = 30 * SECOND;
const LAST_WARNING_AT = 10 * SECOND;

/** A few short lines: the players are watching each other, not the screen. */
export function board(view: View, info: TableInfo): string {
  if (view.phase === 'over') return say('after-hours-the-match-is-over');
  return lines(
    say('after-hours-round-of', { round: view.round, rounds: view.players.length }),
    prompt(view, info),
  );
}

function prompt(view: View, info: TableInfo): string | null {
  const waiting = say('waiting-for', { names: named(view.unopened, info) });
  // No move counts in a pause.
  const ask = (move: string): string | false => !info.paused && move;
  switch (view.phase) {
    case 'roles':
      return lines(say('after-hours-roles-heading'), ask(say('after-hours-roles-prompt')), waiting);
    case 'trigger':
      return lines(
        say('after-hours-trigger-heading'),
        ask(say('after-hours-trigger-prompt')),
        countdown((left) => say('after-hours-time-to-pick', { time: left }), view, info),
      );
    case 'briefing':
      return lines(
        view.isDrawn ? say('after-hours-roles-heading') : say('after-hours-briefing-heading'),
        ask(say('after-hours-briefing-prompt')),
        waiting,
      );
    case 'lead-in':
      return lines(
        say('after-hours-lead-in-heading'),
        countdown((left) => say('after-hours-time-to-start', { time: left }), view, info),
      );
    case 'play':
      return lines(
        `## ${roundClock(view, info)}`,
        ask(say('after-hours-play-prompt')),
        say('after-hours-tries-left', {
          guesses: MAX_MISSES - view.wrongGuesses,
          votes: MAX_MISSES - view.failedVotes,
        }),
      );
    case 'ballot':
      return view.ballot && ballotPrompt(view, view.ballot, info);
    case 'between':
      return lines(
        `## ${headlineOf(at(view.results, view.round - 1))}`,
        ask(say('after-hours-between-prompt')),
      );
    case 'over':
      return null;
  }
}

/** The question comes last, right above the names. */
function ballotPrompt(view: View, ballot: OpenBallot, info: TableInfo): string {
  const question =
    ballot.call === 'check-in'
      ? say('after-hours-check-in-question')
      : say('after-hours-vote-question');
  return lines(
    `## ${describeCall(ballot.call, info.name(ballot.caller))}`,
    'left' in ballot.clock &&
      say('after-hours-clock-paused-at', { time: clockFace(ballot.clock.left) }),
    say('after-hours-confirmed', { answers: ballot.answers, players: view.players.length }),
    countdown((left) => say('after-hours-time-to-answer', { time: left }), view, info),
    !info.paused && question,
  );
}

function warningSign(timeLeft: number): string {
  if (timeLeft <= LAST_WARNING_AT) return '🚨 ';
  return timeLeft <= WARN_AT ? '⚠️ ' : '';
}

function stoppedClock(timer: StoppableTimer | null): string {
  return timer && 'left' in timer
    ? say('after-hours-paused-with', { time: clockFace(timer.left) })
    : '';
}

function roundClock({ timer }: View, { timeLeft }: TableInfo): string {
  if (timeLeft === undefined) return stoppedClock(timer);
  return `${warningSign(timeLeft) || '⏱️ '}${say('after-hours-time-left', { time: inWords(timeLeft) })}`;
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
