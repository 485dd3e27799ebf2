import type { PersonField } from '../../engine/contract/fields.ts';
import {
  choiceOption,
  integerOption,
  type Options,
  type SettingsOf,
} from '../../engine/contract/options.ts';
import { SEATS } from './sizes.ts';

export const firstPlayer: PersonField = {
  type: 'person',
  name: 'first-proposer',
  help: () => 'Who proposes the first team',
  leftOut: () => 'at random',
  note: 'Also at random if that person does not join',
};

export const options = {
  seats: {
    ...integerOption({
      name: 'seats',
      label: () => 'Seats',
      help: () => 'The most players at the table, with the rest taking turns',
      ...SEATS,
      default: SEATS.max,
      line: (seats) => `Up to ${seats} can play at a time.`,
    }),
    // There, `--players` gives the size.
    simulated: undefined,
  },
  informant: choiceOption({
    name: 'informant',
    label: () => 'Informant',
    help: () => 'Whether one Helper knows the Blockers, who then get to guess who it is',
    values: ['off', 'on'],
    nameOf: (value) => value,
    default: 'off',
    line: (informant) =>
      informant === 'on'
        ? 'One Helper is the Informant, who knows the Blockers and must not be found out.'
        : 'Everyone knows only their own role.',
  }),
  lastMission: choiceOption({
    name: 'last-mission',
    label: () => 'Last mission',
    help: () => 'Whether five players play the third mission after 2–0',
    values: ['play', 'skip'],
    nameOf: (value) => value,
    default: 'play',
    line: (lastMission) =>
      lastMission === 'skip'
        ? 'A game of five ends as soon as one side has two missions.'
        : 'A game of five always has all three missions.',
  }),
} satisfies Options;

export type Settings = SettingsOf<typeof options>;
