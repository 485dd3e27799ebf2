import {
  choiceOption,
  integerOption,
  type Option,
  type Options,
  type SettingsOf,
} from '../../../engine/contract/options.ts';
import { counted, idAsWords } from '../../../engine/text/text.ts';
import { scheduleOption } from '../clock/schedule-option.ts';
import { RULE_SET_IDS, SEATS } from './rule-sets.ts';

const BY_RULE_SET = 'set by the rules';

/** The first of the values is the default. Each has the sentence that tells the players of it. */
function houseRule<const Value extends string>(
  name: string,
  help: string,
  sentences: Readonly<Record<Value, string>>,
): Option<Value> {
  const values = Object.keys(sentences) as [Value, ...Value[]];
  return choiceOption({
    name,
    label: () => idAsWords(name),
    help: () => help,
    values,
    nameOf: (value) => value,
    default: values[0],
    line: (value) => sentences[value],
  });
}

/** Left out, it is `null`: the rule set decides, which may need the size of the table. */
function ruleOfTheSet<const Value extends string>(
  name: string,
  help: string,
  sentences: Readonly<Record<Value, string>>,
): Option<Value | null> {
  return choiceOption<Value>({
    name,
    label: () => idAsWords(name),
    help: () => help,
    values: Object.keys(sentences) as Value[],
    nameOf: (value) => value,
    default: null,
    leftOut: () => BY_RULE_SET,
    line: (value) =>
      value === null ? `The rule set decides about \`${name}\`.` : sentences[value],
  });
}

/** Practice players never write, so `simulate` has no flag for it. */
function unsimulated<Value>(option: Option<Value>, always: Value): Option<Value> {
  return { ...option, simulated: { always } };
}

/** Every option but `cast`, which matters only until the deal. */
export const houseRules = {
  schedule: scheduleOption,
  rules: choiceOption({
    name: 'rules',
    label: () => 'Rules',
    help: () => 'Which rules to play by. Other options can change single rules',
    values: RULE_SET_IDS,
    nameOf: (value) => value,
    default: 'standard',
    line: (rules) => `We play by the \`${rules}\` rules.`,
  }),
  suspicion: ruleOfTheSet('suspicion', 'Who can name a suspect', {
    citizens: 'Only players with no pick of their own and a hidden Priest can suspect.',
    everyone: 'Every role can suspect.',
  }),
  pack: ruleOfTheSet(
    'pack',
    "Pick shared to let Werewolves who have met see each other's attacks",
    {
      alone: "Werewolves never see each other's attacks.",
      shared: "Werewolves who have found each other see each other's attacks.",
    },
  ),
  injuries: ruleOfTheSet('injuries', 'Pick lasting to make a second injury kill', {
    heal: 'Injuries heal.',
    lasting: 'A second injury kills.',
  }),
  omens: ruleOfTheSet('omens', 'Whether each dawn names the player whom most ghosts guessed', {
    on: 'Omens name the player whom most ghosts guess.',
    off: 'The guesses of the dead stay secret.',
  }),
  recall: ruleOfTheSet(
    'recall',
    'Whether a Mayor who twice defies most of the village is thrown out',
    {
      on: 'A Mayor who twice defies most of the village is thrown out.',
      off: 'The Mayor may defy the village.',
    },
  ),
  pardons: ruleOfTheSet('pardons', 'Whether the Mayor can set a prisoner free', {
    on: 'The Mayor can pardon a prisoner.',
    off: 'The Mayor cannot pardon.',
  }),
  execution: houseRule('execution', 'Pick vote to execute the top suspect if a third name them', {
    mayor: 'The Mayor decides who is executed.',
    vote: 'The top suspect is executed if a third of the living name them.',
  }),
  ballots: houseRule('ballots', 'Pick open to show who suspects whom', {
    secret: 'Nobody sees who suspects whom.',
    open: 'Everyone sees who suspects whom.',
  }),
  lastWords: unsimulated(
    houseRule('last-words', "Whether I publish a player's latest diary entry when they die", {
      off: 'Diaries stay secret until the end.',
      on: "A dead player's latest diary entry is published.",
    }),
    'off',
  ),
  rolesOnDeath: houseRule('roles-on-death', 'Whether everyone sees the role of a player who dies', {
    hidden: 'A death does not show the role.',
    shown: 'A death shows the role.',
  }),
  whispers: unsimulated(
    houseRule('whispers', 'Whether living players can write to each other privately', {
      on: 'The living can whisper to each other.',
      off: 'Nobody can whisper.',
    }),
    'on',
  ),
  // The size of the table is not known yet, so a count that does not fit is corrected at the deal.
  werewolves: integerOption({
    name: 'werewolves',
    label: () => 'Werewolves',
    help: () => 'How many Werewolves, from a quarter to a third of the players',
    min: 1,
    max: SEATS.max,
    default: null,
    leftOut: () => BY_RULE_SET,
    line: (count) =>
      count === null
        ? 'The rule set decides how many Werewolves there are.'
        : `The host wants ${counted(count, 'Werewolf', 'Werewolves')}, or as near to that as fits.`,
  }),
} satisfies Options;

export type HouseRules = SettingsOf<typeof houseRules>;
