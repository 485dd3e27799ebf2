import type { Simulation } from '../../engine/contract/game.ts';
import {
  choiceOption,
  integerOption,
  type Options,
  type SettingsOf,
} from '../../engine/contract/options.ts';

export const ROUND_SECONDS = { min: 30, max: 600, default: 120 };
export const TRIGGER_SECONDS = { min: 5, max: 120, default: 30 };

export const options = {
  medium: choiceOption({
    name: 'medium',
    label: () => 'Medium',
    help: () => 'Whether you can see each other, or only hear each other',
    values: ['video', 'voice'],
    nameOf: (value) => value,
    default: 'video',
    line: (medium) =>
      medium === 'voice'
        ? 'You play by voice, and copy sounds. Nobody needs a camera.'
        : 'You copy gestures, so you need to see each other.',
  }),
  trigger: choiceOption({
    name: 'trigger',
    label: () => 'Trigger',
    help: () => 'Whether the Leader picks the secret signal, or I draw it, which is quicker',
    values: ['picked', 'drawn'],
    nameOf: (value) => value,
    default: 'picked',
    line: (trigger) =>
      trigger === 'drawn'
        ? 'I draw the secret signal for you.'
        : 'The Leader picks the secret signal.',
  }),
  roundSeconds: integerOption({
    name: 'round-seconds',
    label: () => 'Round seconds',
    help: () => 'How many seconds a round lasts',
    ...ROUND_SECONDS,
    line: (seconds) => `A round lasts ${seconds} seconds.`,
  }),
  triggerSeconds: integerOption({
    name: 'trigger-seconds',
    label: () => 'Trigger seconds',
    help: () => 'Seconds to choose the trigger, which is the secret signal',
    ...TRIGGER_SECONDS,
    line: (seconds) => `You have ${seconds} seconds to pick a secret signal.`,
  }),
} satisfies Options;

export type Settings = SettingsOf<typeof options>;

export type Medium = Settings['medium'];

export function describeSettings(settings: Settings): string[] {
  return [
    options.medium.line(settings.medium),
    options.roundSeconds.line(settings.roundSeconds),
    settings.trigger === 'drawn'
      ? options.trigger.line(settings.trigger)
      : options.triggerSeconds.line(settings.triggerSeconds),
  ];
}

export const simulation: Partial<Simulation<Settings>> = {
  usualSeats: 6,
  houseRules: describeSettings,
  caveat:
    'They cannot really play After Hours: they make no gestures and see none.\n' +
    'Calls are made by lot and answered blind, so this measures chance and not balance.',
};
