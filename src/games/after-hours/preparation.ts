import { type Moment, precededBy } from '../../engine/contract/changes.ts';
import type { Seat } from '../../engine/seats.ts';
import { triggerFacts } from './facts.ts';
import { type MatchChange, moveOn, type Phase, type State } from './state.ts';
import { timerFor } from './timers.ts';
import { triggersFor } from './triggers.ts';

type Look = Extract<Phase, { name: 'roles' | 'briefing' }>;

export function openCard(before: State, seat: Seat, now: number): MatchChange {
  const state = countIn(before, seat);
  const { phase } = state;
  if (!('unopened' in phase)) return { state };
  const unopened = phase.unopened.filter((other) => other !== seat);
  if (unopened.length === 0) return afterLook(state, phase, now);
  const wait = !state.waitsForEveryCard && {
    timer: phase.timer ?? timerFor(phase.name, state, now),
  };
  return { state: { ...state, phase: { ...phase, unopened, ...wait } } };
}

/** From now on the round waits for this player again. */
export function countIn(state: State, seat: Seat): State {
  const absent = state.round.absent.filter((other) => other !== seat);
  return { ...state, round: { ...state.round, absent } };
}

/** The roles stay as they are, because a new deal would show that one of these mattered. */
export function goOnWithout(state: State, look: Look, now: number): MatchChange {
  const round = { ...state.round, absent: [...state.round.absent, ...look.unopened] };
  return precededBy(
    { news: [{ kind: 'went-on', without: look.unopened }] },
    afterLook({ ...state, round }, look, now),
  );
}

function afterLook(state: State, { name }: Look, now: number): MatchChange {
  return name === 'roles' ? openWindow(state, now) : startLeadIn(state, now);
}

/**
 * The step stays, so that the menus on the open cards still work. Nothing is announced, since a
 * message would push them off the screen. The window never closes early, so no pick shows in its end.
 */
function openWindow(state: State, now: number): MatchChange {
  return {
    state: { ...state, phase: { name: 'trigger', timer: timerFor('trigger', state, now) } },
  };
}

export function pickTrigger(state: State, seat: Seat, trigger: string | null): MatchChange {
  const { round, present } = state;
  if (seat === round.leader) return { state: { ...state, round: { ...round, trigger } } };
  const decoys = present.map((_, other) =>
    other === seat ? trigger : (round.decoys[other] ?? null),
  );
  return { state: { ...state, round: { ...round, decoys } } };
}

export function closeWindow(state: State, { random }: Moment): MatchChange {
  const trigger = state.round.trigger ?? random.pick(triggersFor(state.settings.medium));
  const round = { ...state.round, trigger, decoys: [] };
  const unopened = round.players.filter((seat) => !round.absent.includes(seat));
  return {
    state: moveOn({ ...state, round }, { name: 'briefing', unopened }),
    news: [{ kind: 'briefing', players: round.players }],
    cards: round.players,
    facts: triggerFacts(round),
  };
}

function startLeadIn(state: State, now: number): MatchChange {
  return {
    state: { ...state, phase: { name: 'lead-in', timer: timerFor('lead-in', state, now) } },
  };
}

export function startClock(state: State, now: number): MatchChange {
  return {
    state: moveOn(state, { name: 'play', timer: timerFor('play', state, now) }),
    news: [{ kind: 'clock-started', players: state.round.players }],
  };
}
