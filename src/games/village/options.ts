import {
  choiceOption,
  integerOption,
  type Options,
  type SettingsOf,
  settingsSchemaOf,
} from '../../engine/contract/options.ts';
import { scheduleOption } from './clock/schedule-option.ts';
import { SEATS } from './set-up/deal.ts';
import { INJURIES, PACK, RULE_SET_IDS, SUSPICION } from './set-up/rule-sets.ts';

const BY_RULE_SET = 'set by the rules';

/** A house rule that is `null` is left to the rule set, which may need the size of the table. */
export const options = {
  schedule: scheduleOption,
  rules: choiceOption({
    name: 'rules',
    help: 'Which rules to play by. Other options can change single rules',
    values: RULE_SET_IDS,
    default: 'standard',
  }),
  suspicion: choiceOption({
    name: 'suspicion',
    help: 'Who can name a suspect',
    values: SUSPICION,
    default: null,
    leftOut: BY_RULE_SET,
  }),
  pack: choiceOption({
    name: 'pack',
    help: "Pick shared to let Werewolves who have met see each other's attacks",
    values: PACK,
    default: null,
    leftOut: BY_RULE_SET,
  }),
  injuries: choiceOption({
    name: 'injuries',
    help: 'Pick lasting to make a second injury kill',
    values: INJURIES,
    default: null,
    leftOut: BY_RULE_SET,
  }),
  rolesOnDeath: choiceOption({
    name: 'roles-on-death',
    help: 'Whether everyone sees the role of a player who dies',
    values: ['hidden', 'shown'],
    default: 'hidden',
  }),
  whispers: {
    ...choiceOption({
      name: 'whispers',
      help: 'Whether living players can write to each other privately',
      values: ['on', 'off'],
      default: 'on',
    }),
    // Practice players never talk, so `simulate` has no flag for it.
    simulated: { always: 'on' as const },
  },
  // The size of the table is not known yet, so a count that does not fit is corrected at the deal.
  werewolves: integerOption({
    name: 'werewolves',
    help: 'How many Werewolves, from a quarter to a third of the players',
    min: 1,
    max: SEATS.max,
    default: null,
    leftOut: BY_RULE_SET,
  }),
} satisfies Options;

export const settingsSchema = settingsSchemaOf(options);

export type Settings = SettingsOf<typeof options>;
