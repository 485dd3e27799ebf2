import { defineGame } from '../../engine/contract/define-game.ts';
import type { Game } from '../../engine/contract/game.ts';
import { LIVE } from '../../engine/contract/pace.ts';
import { choices, fixedButtons } from './choices.ts';
import { firstPlayer } from './options.ts';
import { decided, outcome, secrets } from './outcome.ts';
import { practiceMoves } from './practice/index.ts';
import { deadline, handlers, setUp } from './rules.ts';
import { type News, SEATS, type State, stateSchema } from './state.ts';
import { standing, type View, view } from './view.ts';
import { wording } from './wording/index.ts';

export { begin } from './rules.ts';

export const missionVote: Game<unknown, State, View, News> = defineGame({
  id: 'mission-vote',
  title: 'Mission Vote',
  seats: { min: SEATS, max: SEATS },
  pace: LIVE,
  firstPlayer,
  whoBegins: ({ proposer }) => proposer,
  state: stateSchema,
  setUp,
  on: handlers,
  step: (state) => state.step,
  deadline,
  outcome,
  decided,
  view,
  choices,
  fixedButtons,
  standing,
  turnsDone: ({ results }) => results.length,
  secrets,
  practiceMoves,
  wording,
});
