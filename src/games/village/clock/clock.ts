import { type Seat, seatsWhere } from '../../../engine/seats.ts';
import { HOUR, MINUTE } from '../../../engine/time/time.ts';
import type { Interruption, VillageChange } from '../news.ts';
import { type Clock, isLiving, living, type State } from '../state.ts';
import { dawnAfter, dawnAfterBreak, normalTurn } from './calendar.ts';
import { dawnAfterJumpBack, isDawnOutOfReach } from './jump-back.ts';
import type { Schedule } from './schedule.ts';

/** The warning that the table gets when a player ends a turn. */
export const NOTICE = 2 * MINUTE;
const LONGEST_REMINDER_LEAD = 2 * HOUR;

export function freshClock(schedule: Schedule, now: number): Clock {
  const dawnAt = schedule.kind === 'manual' ? null : dawnAfter(schedule, now);
  return {
    dawnAt,
    reminded: false,
    pausedAt: null,
    excused: false,
    openedAt: now,
    lost: 0,
    putOff: 0,
    setAt: now,
    lastGap: null,
  };
}

/** The reminder, and after that the dawn. */
export function deadline({ clock, settings: { schedule }, ending }: State): number | null {
  if (ending !== null || clock.dawnAt === null) return null;
  if (clock.reminded || schedule.kind === 'manual') return clock.dawnAt;
  return clock.dawnAt - Math.min(LONGEST_REMINDER_LEAD, normalTurn(schedule) / 4);
}

/** The channel's reminder goes out even when every card is in, or its absence would reveal that they are. */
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

/** An extension, in turns. On the manual schedule only a notice can be extended. */
export function turnsAdded(schedule: Schedule, minutes: number | null): number {
  if (minutes === null) return 1;
  return (minutes * MINUTE) / (schedule.kind === 'manual' ? NOTICE : normalTurn(schedule));
}

export function extend(before: State, minutes: number | null, now: number): VillageChange {
  const { schedule } = before.settings;
  const state = withClock(before, { putOff: before.clock.putOff + turnsAdded(schedule, minutes) });
  const { dawnAt } = state.clock;
  if (dawnAt === null) return { state: before };
  if (minutes !== null) return moveDawn(state, dawnAt + minutes * MINUTE, 'extended', now);
  if (schedule.kind === 'manual') return withdrawNotice(state, 'extended');
  return moveDawn(state, dawnAfter(schedule, dawnAt), 'extended', now);
}

export function pause(state: State, now: number): State {
  return withClock(state, { pausedAt: state.clock.pausedAt ?? now });
}

export function resume(paused: State, now: number): VillageChange {
  const { schedule } = paused.settings;
  const { dawnAt, pausedAt } = paused.clock;
  const state = withClock(paused, { pausedAt: null });
  if (dawnAt === null) return { state, updates: living(state) };
  if (schedule.kind === 'manual') return withdrawNotice(state, 'resumed');
  const from = pausedAt ?? now;
  // A paused game is not told when the machine's clock is set back, so that is checked here.
  const next = isDawnOutOfReach(paused.clock, from, now) ? dawnAfterJumpBack : dawnAfterBreak;
  return moveDawn(state, next(schedule, dawnAt, from, now), 'resumed', now);
}

export function moveDawn(
  state: State,
  dawnAt: number,
  kind: Interruption,
  now: number,
): VillageChange {
  const { clock, settings } = state;
  // If dawn moves by half a turn or more, players will have forgotten the reminder, so it is sent again.
  const isFarLater =
    settings.schedule.kind !== 'manual' &&
    dawnAt - (clock.dawnAt ?? dawnAt) >= normalTurn(settings.schedule) / 2;
  const reminded = clock.reminded && !isFarLater;
  return {
    state: withClock(state, { dawnAt, reminded, setAt: now, lastGap: null }),
    news: [{ kind, dawnAt }],
    updates: living(state),
  };
}

/** Cancels the two-minute notice. Restarting it instead could end a turn while nobody is watching. */
export function withdrawNotice(
  state: State,
  because: Exclude<Interruption, 'clock-corrected' | 'rescheduled'>,
): VillageChange {
  return {
    state: withClock(state, { dawnAt: null }),
    news: [{ kind: 'notice-withdrawn', because }],
    updates: living(state),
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

export function withClock(state: State, changes: Partial<Clock>): State {
  return { ...state, clock: { ...state.clock, ...changes } };
}
