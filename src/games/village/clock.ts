import { OUTAGE_HORIZON } from '../../engine/game.ts';
import { type Seat, seatsWhere } from '../../engine/seats.ts';
import { HOUR, MINUTE } from '../../engine/time.ts';
import { dawnAfter, dawnAfterBreak, normalTurn } from './calendar.ts';
import type { VillageChange } from './news.ts';
import type { Schedule } from './settings.ts';
import { type Clock, isLiving, type State } from './state.ts';

/** The warning that a host who is also playing must give before ending a turn. */
const NOTICE = 2 * MINUTE;
const LONGEST_REMINDER_LEAD = 2 * HOUR;
const LONGEST_SHORT_OUTAGE = 5 * MINUTE;

export function freshClock(schedule: Schedule, now: number): Clock {
  const dawnAt = schedule.kind === 'manual' ? null : dawnAfter(schedule, now);
  return { dawnAt, reminded: false, pausedAt: null, excused: false };
}

/** The reminder, and after that the dawn. */
export function deadline({ clock, settings: { schedule }, ending }: State): number | null {
  if (ending !== null || clock.dawnAt === null) return null;
  if (clock.reminded || schedule.kind === 'manual') return clock.dawnAt;
  return clock.dawnAt - Math.min(LONGEST_REMINDER_LEAD, normalTurn(schedule) / 4);
}

/** The channel's reminder goes out even when every card is in, or its absence would say so. */
export function remind(state: State, dawnAt: number): VillageChange {
  return {
    state: withClock(state, { reminded: true }),
    news: [{ kind: 'reminder', dawnAt }],
    reminders: stragglers(state),
  };
}

/** The manual schedule has no other warning of dawn, so the notice is also the reminder. */
export function giveNotice(state: State, now: number): VillageChange {
  const dawnAt = now + NOTICE;
  return {
    state: withClock(state, { dawnAt, reminded: true }),
    news: [{ kind: 'notice', dawnAt }],
    reminders: state.clock.reminded ? [] : stragglers(state),
  };
}

export function extend(state: State, minutes: number | null): VillageChange {
  const { schedule } = state.settings;
  const { dawnAt } = state.clock;
  if (dawnAt === null) return { state };
  if (minutes !== null) return moveDawn(state, dawnAt + minutes * MINUTE, 'extended');
  if (schedule.kind === 'manual') return withdrawNotice(state, 'extended');
  return moveDawn(state, dawnAfter(schedule, dawnAt), 'extended');
}

export function pause(state: State, now: number): State {
  return withClock(state, { pausedAt: state.clock.pausedAt ?? now });
}

export function resume(paused: State, now: number): VillageChange {
  const { schedule } = paused.settings;
  const { dawnAt, pausedAt } = paused.clock;
  const state = withClock(paused, { pausedAt: null });
  if (dawnAt === null) return { state };
  if (schedule.kind === 'manual') return withdrawNotice(state, 'resumed');
  return moveDawn(state, dawnAfterBreak(schedule, dawnAt, pausedAt ?? now, now), 'resumed');
}

export function afterOutage(
  before: State,
  { from, until }: { readonly from: number; readonly until: number },
  now: number,
): VillageChange {
  const { schedule } = before.settings;
  const { dawnAt } = before.clock;
  const span = schedule.kind === 'manual' ? NOTICE : normalTurn(schedule);
  if (until - from < Math.min(LONGEST_SHORT_OUTAGE, span / 10)) return { state: before };
  // Somebody is there to end a manual turn, and can wait for the players.
  if (schedule.kind === 'manual' || dawnAt === null) {
    return dawnAt === null ? { state: before } : withdrawNotice(before, 'outage');
  }
  const state = withClock(before, { excused: true });
  if (until <= dawnAt - OUTAGE_HORIZON) return { state };
  return moveDawn(state, dawnAfterBreak(schedule, dawnAt, from, now), 'outage');
}

type Interruption = 'extended' | 'resumed' | 'outage';

function moveDawn(state: State, dawnAt: number, kind: Interruption): VillageChange {
  const { clock, settings } = state;
  // A reminder of a dawn that is now half a turn later, or more, has been forgotten by then.
  const isFarLater =
    settings.schedule.kind !== 'manual' &&
    dawnAt - (clock.dawnAt ?? dawnAt) >= normalTurn(settings.schedule) / 2;
  const reminded = clock.reminded && !isFarLater;
  return { state: withClock(state, { dawnAt, reminded }), news: [{ kind, dawnAt }] };
}

/** Restarting the two minutes instead could end a turn while nobody is watching. */
function withdrawNotice(state: State, because: Interruption): VillageChange {
  return {
    state: withClock(state, { dawnAt: null }),
    news: [{ kind: 'notice-withdrawn', because }],
  };
}

function stragglers({ players, cards }: State): Seat[] {
  return seatsWhere(
    players,
    (player, seat) =>
      isLiving(player) &&
      cards[seat] === null &&
      player.awayFor === 0 &&
      player.leftOnTurn === null,
  );
}

function withClock(state: State, changes: Partial<Clock>): State {
  return { ...state, clock: { ...state.clock, ...changes } };
}
