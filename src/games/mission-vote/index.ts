import type { Game } from '../../engine/game.ts';
import { LIVE } from '../../engine/pace.ts';
import { choices } from './choices.ts';
import { decided, outcome, secrets } from './outcome.ts';
import { practiceMoves } from './practice.ts';
import { apply, deadline, setUp } from './rules.ts';
import {
  type News,
  SEATS,
  type Settings,
  type State,
  settingsSchema,
  stateSchema,
} from './state.ts';
import { standing, type View, view } from './view.ts';
import { wording } from './wording/index.ts';

export { begin } from './rules.ts';

export const missionVote: Game<Settings, State, View, News> = {
  id: 'mission-vote',
  title: 'Mission Vote',
  seats: { min: SEATS, max: SEATS },
  pace: LIVE,
  orders: [],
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
  objection: () => 'Mission Vote has no use for that command.',
  secrets,
  practiceMoves,
  wording,
};
