import type { Game } from '../../engine/game.ts';
import { SLOW } from '../../engine/pace.ts';
import { choices } from './choices.ts';
import { deadline } from './clock.ts';
import { SEATS } from './deal.ts';
import type { News } from './news.ts';
import { objection } from './orders.ts';
import { outcome } from './outcome.ts';
import { illustrator } from './pictures/illustrator.ts';
import type { Sketch } from './pictures/sketch.ts';
import { practiceMoves } from './practice.ts';
import { apply, setUp } from './rules.ts';
import { progress, secrets } from './secrets.ts';
import { type Settings, settingsSchema } from './settings.ts';
import { type State, stateSchema } from './state.ts';
import { standing, type View, view } from './view.ts';
import { wording } from './wording/index.ts';

export { begin } from './begin.ts';
export type { Cast, Part } from './deal.ts';
export type { Schedule, Settings } from './settings.ts';

export const village: Game<Settings, State, View, News, Sketch> = {
  id: 'village',
  title: 'The Village',
  seats: SEATS,
  pace: SLOW,
  orders: ['extend', 'end-turn', 'retire', 'draw', 'away'],

  version: 1,
  settings: settingsSchema,
  state: stateSchema,

  setUp,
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

  practiceMoves,
  wording,
  illustrator,
};
