import {
  integerOption,
  type Options,
  type SettingsOf,
} from '../../../../src/engine/contract/options.ts';

export const options = {
  rounds: integerOption({
    name: 'rounds',
    label: () => 'Rounds',
    help: () => 'How many votes the crowd gets',
    min: 1,
    max: 5,
    default: 2,
  }),
} satisfies Options;

export type Settings = SettingsOf<typeof options>;
