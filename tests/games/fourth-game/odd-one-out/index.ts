import { defineGame } from '../../../../src/engine/contract/define-game.ts';
import type { Game } from '../../../../src/engine/contract/game.ts';
import { choices } from './choices.ts';
import { options, type Settings } from './options.ts';
import { orders } from './orders.ts';
import { practiceMoves } from './practice.ts';
import { handlers, outcome, secrets, setUp } from './rules.ts';
import { type News, type State, stateSchema } from './state.ts';
import { type View, view } from './view.ts';
import { wording } from './wording/index.ts';

export const oddOneOut: Game<Settings, State, View, News> = defineGame({
  id: 'odd-one-out',
  title: () => 'Odd One Out',
  seats: { min: 3, max: 6 },
  options,
  orders,
  state: stateSchema,
  setUp,
  on: handlers,
  // The last vote is silent too, and only a new step lets a silent move bring news.
  step: ({ round, winner }) => (winner === null ? round : round + 1),
  outcome,
  view,
  choices,
  secrets,
  practiceMoves,
  wording,
});
