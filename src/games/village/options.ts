import type { Simulation } from '../../engine/game.ts';
import {
  choiceOption,
  integerOption,
  type Options,
  type SettingsOf,
  settingLines,
} from '../../engine/options.ts';
import { SEATS, werewolfCount } from './deal.ts';
import { scheduleOption } from './schedule-option.ts';

/** These also stand at the foot of the board. */
const HOUSE_RULES = {
  suspicion: choiceOption({
    name: 'suspicion',
    help: 'Who may Suspect. Pick everyone for a competitive group',
    values: ['citizens', 'everyone'],
    default: 'citizens',
  }),
  injuries: choiceOption({
    name: 'injuries',
    help: 'With lasting, a second injury kills',
    values: ['heal', 'lasting'],
    default: 'heal',
  }),
  rolesOnDeath: choiceOption({
    name: 'roles-on-death',
    help: 'Whether a death shows the role',
    values: ['hidden', 'shown'],
    default: 'hidden',
  }),
} satisfies Options;

export const options = {
  schedule: scheduleOption,
  ...HOUSE_RULES,
  // The size of the table is not known yet, so a count that does not fit is corrected at the deal.
  werewolves: integerOption({
    name: 'werewolves',
    help: 'How many, from a quarter to a third of the players',
    min: 1,
    max: SEATS.max,
    default: null,
    leftOut: 'set for you',
    line: (count: number | null) => `Werewolves: ${count ?? 'set by the number of players'}`,
  }),
} satisfies Options;

export type Settings = SettingsOf<typeof options>;

export function houseRules(settings: Settings): string[] {
  return settingLines(HOUSE_RULES, settings);
}

export const simulation: Partial<Simulation<Settings>> = {
  usualSeats: 25,
  // The game would deal the nearest count instead, and the figures would answer another question.
  objection({ werewolves }, seats) {
    if (werewolves === null || werewolfCount(seats, werewolves) === werewolves) return null;
    const range = `${werewolfCount(seats, 0)} to ${werewolfCount(seats, seats)}`;
    return `A village of ${seats} takes ${range} Werewolves, not ${werewolves}.`;
  },
  houseRules: (settings, seats) => [
    options.werewolves.line(werewolfCount(seats, settings.werewolves)),
    ...houseRules(settings),
  ],
};
