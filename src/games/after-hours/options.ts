import type { Simulation } from '../../engine/contract/game.ts';
import {
  choiceOption,
  integerOption,
  type Options,
  type SettingsOf,
} from '../../engine/contract/options.ts';
import { say } from '../../engine/words/say.ts';

export const ROUND_SECONDS = { min: 30, max: 600, default: 120 };
export const TRIGGER_SECONDS = { min: 5, max: 120, default: 30 };

export const options = {
  medium: choiceOption({
    name: 'medium',
    label: () => say('after-hours-medium-label'),
    help: () => say('after-hours-medium-help'),
    values: ['video', 'voice'],
    nameOf: (value) =>
      value === 'video' ? say('after-hours-medium-video') : say('after-hours-medium-voice'),
    default: 'video',
    line: (medium) =>
      medium === 'voice'
        ? say('after-hours-medium-voice-line')
        : say('after-hours-medium-video-line'),
  }),
  trigger: choiceOption({
    name: 'trigger',
    label: () => say('after-hours-trigger-label'),
    help: () => say('after-hours-trigger-help'),
    values: ['picked', 'drawn'],
    nameOf: (value) =>
      value === 'picked' ? say('after-hours-trigger-picked') : say('after-hours-trigger-drawn'),
    default: 'picked',
    line: (trigger) =>
      trigger === 'drawn'
        ? say('after-hours-trigger-drawn-line')
        : say('after-hours-trigger-picked-line'),
  }),
  roundSeconds: integerOption({
    name: 'round-seconds',
    label: () => say('after-hours-round-seconds-label'),
    help: () => say('after-hours-round-seconds-help'),
    ...ROUND_SECONDS,
    line: (seconds) => say('after-hours-round-seconds-line', { seconds }),
  }),
  triggerSeconds: integerOption({
    name: 'trigger-seconds',
    label: () => say('after-hours-trigger-seconds-label'),
    help: () => say('after-hours-trigger-seconds-help'),
    ...TRIGGER_SECONDS,
    line: (seconds) => say('after-hours-trigger-seconds-line', { seconds }),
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
