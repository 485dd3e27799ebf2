import {
  MINUTE,
  SECOND,
  type StoppableTimer,
  startTimer,
  stopTimer,
  timerEnd,
} from '../../engine/time/time.ts';
import type { Settings } from './options.ts';
import type { MatchChange, Phase, State } from './state.ts';

type TimedPhase = Exclude<Phase['name'], 'between' | 'over'>;

export function lengthOf(phase: TimedPhase, settings: Settings): number {
  switch (phase) {
    case 'trigger':
      return settings.triggerSeconds * SECOND;
    case 'lead-in':
      return 5 * SECOND;
    case 'play':
      return settings.roundSeconds * SECOND;
    case 'roles':
    case 'briefing':
    case 'ballot':
      return 2 * MINUTE;
  }
}

export function timerFor(phase: TimedPhase, { settings }: State, now: number): StoppableTimer {
  return { endsAt: now + lengthOf(phase, settings) };
}

export function deadline({ phase }: State): number | null {
  return 'timer' in phase && phase.timer ? timerEnd(phase.timer) : null;
}

export function pause(state: State, time: number): State {
  const { phase, settings } = state;
  if (!('timer' in phase && phase.timer && 'endsAt' in phase.timer)) return state;
  const timer = stopTimer(phase.timer, time, lengthOf(phase.name, settings));
  return { ...state, phase: { ...phase, timer } };
}

export function resume(state: State, now: number): State {
  const { phase } = state;
  if (!('timer' in phase && phase.timer)) return state;
  return { ...state, phase: { ...phase, timer: startTimer(phase.timer, now) } };
}

/** The players may have wandered off while the bot was away, so it waits for one of them. */
export function makeUpForOutage(state: State, from: number, now: number): MatchChange {
  if (deadline(state) === null) return { state };
  // No clock is shown while cards are opened, so it is enough to give the time back.
  if ('unopened' in state.phase) return { state: resume(pause(state, from), now) };
  return { state: pause(state, from), news: [{ kind: 'outage' }], pause: 'anyone' };
}
