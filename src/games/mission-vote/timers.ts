import type { InputOf } from '../../engine/contract/inputs.ts';
import {
  MINUTE,
  type StoppableTimer,
  startTimer,
  stopTimer,
  timerEnd,
} from '../../engine/time/time.ts';
import type { State } from './state.ts';

// A game has at most one timer: the reminder to a team, or the time for the guess.

export const SLIP_REMINDER_AFTER = 3 * MINUTE;
export const TIME_TO_GUESS = 2 * MINUTE;

export function deadline({ phase }: State): number | null {
  if (phase.name === 'guessing') return timerEnd(phase.timer);
  return phase.name === 'slips' && phase.reminder ? timerEnd(phase.reminder) : null;
}

export function pause(state: State, now: number): State {
  const length = state.phase.name === 'guessing' ? TIME_TO_GUESS : SLIP_REMINDER_AFTER;
  return changeTimer(state, (timer) => stopTimer(timer, now, length));
}

export function resume(state: State, now: number): State {
  return changeTimer(state, (timer) => startTimer(timer, now));
}

/** The guess gets its time back. A reminder can wait, unless the clock went back. */
export function makeUpForOutage(
  state: State,
  { from, until }: InputOf<'outage'>,
  now: number,
): State {
  return state.phase.name === 'guessing' || until < from ? resume(pause(state, from), now) : state;
}

function changeTimer(state: State, change: (timer: StoppableTimer) => StoppableTimer): State {
  const { phase } = state;
  if (phase.name === 'guessing')
    return { ...state, phase: { ...phase, timer: change(phase.timer) } };
  if (phase.name !== 'slips' || phase.reminder === null) return state;
  return { ...state, phase: { ...phase, reminder: change(phase.reminder) } };
}
