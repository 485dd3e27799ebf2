import type { Simulation } from '../../engine/contract/game.ts';
import { integerOption, type Options, type SettingsOf } from '../../engine/contract/options.ts';

export const ROUND_SECONDS = { min: 30, max: 600, default: 120 };
export const TRIGGER_SECONDS = { min: 5, max: 120, default: 30 };

export const options = {
  roundSeconds: integerOption({
    name: 'round-seconds',
    help: 'How many seconds a round lasts',
    ...ROUND_SECONDS,
    line: (seconds) => `A round lasts ${seconds} seconds.`,
  }),
  triggerSeconds: integerOption({
    name: 'trigger-seconds',
    help: 'Seconds to choose the trigger, which is the secret signal',
    ...TRIGGER_SECONDS,
    line: (seconds) => `You have ${seconds} seconds to pick a secret signal.`,
  }),
} satisfies Options;

export type Settings = SettingsOf<typeof options>;

export const simulation: Partial<Simulation<Settings>> = {
  usualSeats: 6,
  caveat:
    'They cannot really play After Hours: they make no gestures and see none.\n' +
    'Calls are made by lot and answered blind, so this measures chance and not balance.',
};
