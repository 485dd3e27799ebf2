import type { Change, Moment } from '../../engine/changes.ts';
import type { Seat } from '../../engine/seats.ts';
import { triggerFacts } from './facts.ts';
import { moveOn, type News, type State } from './state.ts';
import { timerFor } from './timers.ts';
import { TRIGGERS } from './triggers.ts';

type Result = Change<State, News>;

export function openCard(state: State, seat: Seat, now: number): Result {
  const { phase } = state;
  if (!('unopened' in phase)) return { state };
  const unopened = phase.unopened.filter((other) => other !== seat);
  if (unopened.length > 0) return { state: { ...state, phase: { ...phase, unopened } } };
  return phase.name === 'roles' ? openWindow(state, now) : startLeadIn(state, now);
}

/**
 * The step stays, so that the menu on the Leader's open card still works. Nothing is announced: a
 * message would push that card off a phone's screen, and the Leader would be seen scrolling back.
 */
function openWindow(state: State, now: number): Result {
  return {
    state: { ...state, phase: { name: 'trigger', timer: timerFor('trigger', state, now) } },
  };
}

export function setTrigger(state: State, trigger: string | null): Result {
  return { state: { ...state, round: { ...state.round, trigger } } };
}

export function closeWindow(state: State, { random }: Moment): Result {
  const round = { ...state.round, trigger: state.round.trigger ?? random.pick(TRIGGERS) };
  return {
    state: moveOn({ ...state, round }, { name: 'briefing', unopened: round.players }),
    news: [{ kind: 'briefing' }],
    cards: round.players,
    facts: triggerFacts(round),
  };
}

function startLeadIn(state: State, now: number): Result {
  return {
    state: { ...state, phase: { name: 'lead-in', timer: timerFor('lead-in', state, now) } },
  };
}

export function startClock(state: State, now: number): Result {
  return {
    state: moveOn(state, { name: 'play', timer: timerFor('play', state, now) }),
    news: [{ kind: 'clock-started' }],
  };
}
