import type { Game } from '../../engine/game.ts';
import { LIVE } from '../../engine/pace.ts';
import { choices, objectToRedeal } from './choices.ts';
import { setUp } from './match.ts';
import { decided, outcome, secrets } from './outcome.ts';
import { practiceMoves } from './practice.ts';
import { apply } from './rules.ts';
import {
  MAX_PLAYERS,
  MIN_PLAYERS,
  type News,
  type Settings,
  type State,
  settingsSchema,
  stateSchema,
} from './state.ts';
import { deadline } from './timers.ts';
import { standing, type View, view } from './view.ts';
import { wording } from './wording/index.ts';

export { begin } from './match.ts';

export const afterHours: Game<Settings, State, View, News> = {
  id: 'after-hours',
  title: 'After Hours',
  seats: { min: MIN_PLAYERS, max: MAX_PLAYERS },
  pace: LIVE,
  orders: ['redeal'],
  version: 1,
  settings: settingsSchema,
  state: stateSchema,
  setUp,
  apply,
  step: (state) => state.step,
  deadline,
  outcome,
  decided,
  view,
  choices,
  standing,
  objection: objectToRedeal,
  secrets,
  practiceMoves,
  wording,
};
