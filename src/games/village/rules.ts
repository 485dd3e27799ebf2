import type { Moment } from '../../engine/changes.ts';
import type { Input, Setup } from '../../engine/game.ts';
import { leave, takeSeat } from './absence.ts';
import { begin } from './begin.ts';
import { pause, remind, resume } from './clock.ts';
import { dawn } from './dawn/dawn.ts';
import { deal } from './deal.ts';
import type { VillageChange } from './news.ts';
import { obey } from './orders.ts';
import { afterOutage } from './outage.ts';
import { savePick } from './picks.ts';
import type { Settings } from './settings.ts';
import type { State } from './state.ts';

export function setUp(
  { seats, settings }: Setup<Settings>,
  { now, random }: Moment,
): VillageChange {
  return begin(deal(seats, settings.werewolves, random), settings, now);
}

export function apply(state: State, input: Input, moment: Moment): VillageChange {
  switch (input.type) {
    case 'move':
      return { state: savePick(state, input.seat, input.move) };
    case 'deadline':
      return meetDeadline(state, moment);
    case 'leave':
      return leave(state, input.seat);
    case 'take-seat':
      return takeSeat(state, input.seat);
    case 'order':
      return obey(state, input.order, moment);
    case 'pause':
      return { state: pause(state, moment.now) };
    case 'resume':
      return resume(state, moment.now);
    case 'outage':
      return afterOutage(state, input, moment.now);
  }
}

/** A reminder that is still owed when dawn is due would help nobody, so dawn comes first. */
function meetDeadline(state: State, moment: Moment): VillageChange {
  const { dawnAt } = state.clock;
  if (dawnAt === null) return { state };
  return moment.now >= dawnAt ? dawn(state, moment) : remind(state, dawnAt);
}
