import type { Game, Input, Moment } from '../../engine/game.ts';
import { leave, takeSeat } from './absence.ts';
import { begin } from './begin.ts';
import { choices } from './choices.ts';
import { deadline, pause, remind, resume } from './clock.ts';
import { dawn } from './dawn/dawn.ts';
import { deal, SEATS } from './deal.ts';
import type { News, VillageChange } from './news.ts';
import { obey, objection } from './orders.ts';
import { afterOutage } from './outage.ts';
import { outcome } from './outcome.ts';
import { savePick } from './picks.ts';
import { illustrator } from './pictures/illustrator.ts';
import type { Sketch } from './pictures/sketch.ts';
import { practise } from './practise.ts';
import { progress, secrets } from './secrets.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { type State, stateSchema } from './state.ts';
import { standing, type View, view } from './view.ts';
import { wording } from './wording/wording.ts';

export type { Cast, Part } from './deal.ts';
export type { Schedule, Settings } from './settings.ts';
export { begin };

export const village: Game<Settings, State, View, News, Sketch> = {
  id: 'village',
  title: 'The Village',
  seats: SEATS,
  pace: 'slow',
  orders: ['extend', 'end-turn', 'retire', 'draw', 'away'],

  version: 1,
  settings: settingsSchema,
  state: stateSchema,

  setUp: ({ seats, settings }, { now, random }) =>
    begin(deal(seats, settings.werewolves, random), settings, now),
  apply,
  step: (state) => state.turn,
  deadline,
  outcome,

  view,
  choices,
  standing,
  objection,
  secrets,
  progress,

  practise,
  wording,
  illustrator,
};

function apply(state: State, input: Input, moment: Moment): VillageChange {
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
