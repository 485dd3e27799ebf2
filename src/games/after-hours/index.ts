import { defineGame } from '../../engine/contract/define-game.ts';
import type { Game } from '../../engine/contract/game.ts';
import { LIVE } from '../../engine/contract/pace.ts';
import { timerEnd } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import { choices, fixedButtons } from './choices.ts';
import { withoutWordsOf } from './facts.ts';
import { setUp } from './match.ts';
import { describeSettings, options, type Settings, simulation } from './options.ts';
import { orders } from './orders.ts';
import { decided, outcome, secrets } from './outcome.ts';
import { practiceMoves } from './practice.ts';
import { handlers } from './rules.ts';
import { MAX_PLAYERS, MIN_PLAYERS, type News, type State, stateSchema } from './state.ts';
import { deadline } from './timers.ts';
import { standing, type View, view } from './view.ts';
import { wording } from './wording/index.ts';

export { begin } from './match.ts';

export const afterHours: Game<Settings, State, View, News> = defineGame({
  id: 'after-hours',
  title: () => say('after-hours-title'),
  seats: { min: MIN_PLAYERS, max: MAX_PLAYERS },
  pace: LIVE,
  options,
  describeSettings,
  orders,
  simulation,
  state: stateSchema,
  setUp,
  on: handlers,
  step: (state) => state.step,
  deadline,
  countdown: ({ timer }) => timer && timerEnd(timer),
  outcome,
  decided,
  view,
  choices,
  fixedButtons,
  standing,
  turnsDone: ({ results }) => results.length,
  secrets,
  withoutWordsOf,
  practiceMoves,
  wording,
});
