import { defineGame } from '../../engine/contract/define-game.ts';
import type { Game } from '../../engine/contract/game.ts';
import { LIVE } from '../../engine/contract/pace.ts';
import { say } from '../../engine/words/say.ts';
import { choices, fixedButtons } from './choices.ts';
import { firstPlayer, options, type Settings } from './options.ts';
import { decided, outcome, secrets } from './outcome.ts';
import { practiceMoves } from './practice/index.ts';
import { handlers, setUp } from './rules.ts';
import { SEATS } from './sizes.ts';
import { type News, type State, stateSchema } from './state.ts';
import { deadline } from './timers.ts';
import { standing, type View, view } from './view.ts';
import { wording } from './wording/index.ts';
import { describeSettings } from './wording/settings.ts';

export { begin } from './rules.ts';

export const missionVote: Game<Settings, State, View, News> = defineGame({
  id: 'mission-vote',
  title: () => say('mission-title'),
  seats: SEATS,
  mostSeats: ({ seats }) => seats,
  pace: LIVE,
  options,
  describeSettings,
  firstPlayer,
  whoBegins: ({ proposer }) => proposer,
  simulation: { houseRules: describeSettings },
  state: stateSchema,
  setUp,
  on: handlers,
  step: (state) => state.step,
  deadline,
  countdown: ({ guessEndsAt }) => guessEndsAt,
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
