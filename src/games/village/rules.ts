import type { Moment } from '../../engine/contract/changes.ts';
import type { Setup } from '../../engine/contract/game.ts';
import type { Handlers } from '../../engine/contract/inputs.ts';
import { leave, takeSeat } from './attendance/absence.ts';
import { savePick } from './cards/picks.ts';
import { pause, remind, resume } from './clock/clock.ts';
import { afterOutage, afterRestore } from './clock/outage.ts';
import { reschedule } from './clock/reschedule.ts';
import { dawn } from './dawn/dawn.ts';
import type { News, VillageChange } from './news.ts';
import { type Settings, settingsSchema } from './options.ts';
import { begin } from './set-up/begin.ts';
import { deal } from './set-up/deal.ts';
import { living, type State } from './state.ts';

export function setUp(
  { seats, settings }: Setup<Settings>,
  { now, random }: Moment,
): VillageChange {
  return begin(deal(settings, seats, random), settings, now);
}

export const handlers: Handlers<State, News> = {
  move: (state, { seat, move }) => ({ state: savePick(state, seat, move) }),
  deadline: (state, _, moment) => meetDeadline(state, moment),
  leave: (state, { seat }) => leave(state, seat),
  'take-seat': (state, { seat }) => takeSeat(state, seat),
  reschedule: (state, { settings }, { now }) =>
    reschedule(state, settingsSchema.parse(settings).schedule, now),
  pause: (state, _, { now }) => ({ state: pause(state, now), updates: living(state) }),
  resume: (state, _, { now }) => resume(state, now),
  outage: (state, span, { now }) => afterOutage(state, span, now),
  restore: (state, _, { now }) => afterRestore(state, now),
};

/** A reminder that is still owed when dawn is due would help nobody, so dawn comes first. */
function meetDeadline(state: State, moment: Moment): VillageChange {
  const { dawnAt } = state.clock;
  if (dawnAt === null) return { state };
  return moment.now >= dawnAt ? dawn(state, moment) : remind(state, dawnAt);
}
