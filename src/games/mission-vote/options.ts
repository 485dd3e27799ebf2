import type { PersonField } from '../../engine/contract/fields.ts';
import {
  choiceOption,
  integerOption,
  type Options,
  type SettingsOf,
} from '../../engine/contract/options.ts';
import { say } from '../../engine/words/say.ts';
import { SEATS } from './sizes.ts';

export const firstPlayer: PersonField = {
  type: 'person',
  name: 'first-proposer',
  help: () => say('mission-first-proposer-help'),
  leftOut: () => say('at-random'),
  note: 'Also at random if that person does not join',
};

export const options = {
  seats: {
    ...integerOption({
      name: 'seats',
      label: () => say('mission-seats-label'),
      help: () => say('mission-seats-help'),
      ...SEATS,
      default: SEATS.max,
      line: (seats) => say('mission-seats-line', { seats }),
    }),
    // In `nightjar simulate`, `--players` gives the size.
    simulated: undefined,
  },
  informant: choiceOption({
    name: 'informant',
    label: () => say('mission-informant-label'),
    help: () => say('mission-informant-help'),
    values: ['off', 'on'],
    nameOf: (value) => say(`choice-${value}`),
    default: 'off',
    line: (informant) =>
      informant === 'on' ? say('mission-informant-on-line') : say('mission-informant-off-line'),
  }),
  lastMission: choiceOption({
    name: 'last-mission',
    label: () => say('mission-last-mission-label'),
    help: () => say('mission-last-mission-help'),
    values: ['play', 'skip'],
    nameOf: (value) =>
      value === 'play' ? say('mission-last-mission-play') : say('mission-last-mission-skip'),
    default: 'play',
    line: (lastMission) =>
      lastMission === 'skip'
        ? say('mission-last-mission-skip-line')
        : say('mission-last-mission-play-line'),
  }),
} satisfies Options;

export type Settings = SettingsOf<typeof options>;
