import { defineGame } from '../../engine/contract/define-game.ts';
import type { Game } from '../../engine/contract/game.ts';
import { SLOW } from '../../engine/contract/pace.ts';
import { say } from '../../engine/words/say.ts';
import { record } from './cards/record.ts';
import { isRole } from './cast/roles.ts';
import { progress, secrets } from './cast/secrets.ts';
import { choices } from './choices.ts';
import { deadline } from './clock/clock.ts';
import { view } from './make-view.ts';
import type { News } from './news.ts';
import { options, type Settings } from './options.ts';
import { orders } from './orders.ts';
import { decided, outcome } from './outcome.ts';
import { illustrator } from './pictures/illustrator.ts';
import type { Sketch } from './pictures/sketch.ts';
import { practiceMoves } from './practice/index.ts';
import { handlers, setUp } from './rules.ts';
import { season } from './season.ts';
import { objection } from './set-up/deal.ts';
import { SEATS } from './set-up/rule-sets.ts';
import { simulation } from './set-up/simulation.ts';
import { type State, stateSchema } from './state.ts';
import { talk } from './talk.ts';
import { standing, type View } from './view.ts';
import { wording } from './wording/index.ts';
import { describeSettings } from './wording/settings.ts';

export type { Schedule } from './clock/schedule.ts';
export type { Settings } from './options.ts';
export { begin } from './set-up/begin.ts';
export type { Cast, Part } from './set-up/deal.ts';

export const village: Game<Settings, State, View, News, Sketch> = defineGame({
  id: 'village',
  title: () => say('village-title'),
  seats: SEATS,
  pace: SLOW,
  options,
  describeSettings,
  objection: (settings: Settings, seats) => objection(settings, seats),
  orders,
  orderOnBoard: ({ settings, dawnAt }) =>
    settings.schedule.kind === 'manual' && dawnAt === null
      ? { order: 'end-turn', label: say('board-button-bring-dawn') }
      : null,
  // Nobody would wait a day for a practice dawn.
  tryOutWith: { schedule: 'manual' },
  simulation,

  state: stateSchema.refine(({ players }) => players.every(({ dealt }) => isRole(dealt))),

  setUp,
  on: handlers,
  step: (state) => state.turn,
  deadline,
  outcome,
  decided,

  view,
  choices,
  standing,
  talk,
  season,
  record,
  turnsDone: ({ turn }) => turn - 1,
  secrets,
  progress,

  practiceMoves,
  wording,
  illustrator,
});
