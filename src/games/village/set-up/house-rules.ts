import {
  choiceOption,
  integerOption,
  type Option,
  type Options,
  type SettingsOf,
} from '../../../engine/contract/options.ts';
import type { MessageId, Phrase, PlainMessageId } from '../../../engine/words/say.ts';
import { say } from '../../../engine/words/say.ts';
import { scheduleOption } from '../clock/schedule-option.ts';
import { RULE_SET_IDS, SEATS } from './rule-sets.ts';

/** What stands between this start and this end in any id. */
type Named<
  Start extends string,
  End extends string,
  Id = MessageId,
> = Id extends `${Start}${infer Name}${End}` ? Name : never;
type RuleName = Named<'village-', '-label'> & Named<'village-', '-help'>;
type Choice = Named<'village-choice-', ''> | 'on' | 'off';
/** For each value, the message that tells the players of it. */
type Lines<Value extends Choice> = Readonly<Record<Value, PlainMessageId>>;

function nameOfChoice(value: Choice): string {
  return value === 'on' || value === 'off'
    ? say(`choice-${value}`)
    : say(`village-choice-${value}`);
}

function wordsFor(name: RuleName): { name: string; label: Phrase; help: Phrase } {
  return {
    name,
    label: () => say(`village-${name}-label`),
    help: () => say(`village-${name}-help`),
  };
}

/** The first of the values is the default. */
function houseRule<const Value extends Choice>(name: RuleName, lines: Lines<Value>): Option<Value> {
  const values = Object.keys(lines) as [Value, ...Value[]];
  return choiceOption({
    ...wordsFor(name),
    values,
    nameOf: nameOfChoice,
    default: values[0],
    line: (value) => say<PlainMessageId>(lines[value]),
  });
}

/** Left out, it is `null`: the rule set decides, which may need the size of the table. */
function ruleOfTheSet<const Value extends Choice>(
  name: RuleName,
  lines: Lines<Value>,
): Option<Value | null> {
  return choiceOption<Value>({
    ...wordsFor(name),
    values: Object.keys(lines) as Value[],
    nameOf: nameOfChoice,
    default: null,
    leftOut: () => say('village-by-rule-set'),
    line: (value) =>
      value === null
        ? say('village-rule-set-decides', { name })
        : say<PlainMessageId>(lines[value]),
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
    ...wordsFor('rules'),
    values: RULE_SET_IDS,
    nameOf: nameOfChoice,
    default: 'standard',
    line: (rules) => say('village-rules-line', { rules }),
  }),
  suspicion: ruleOfTheSet('suspicion', {
    citizens: 'village-suspicion-citizens-line',
    everyone: 'village-suspicion-everyone-line',
  }),
  pack: ruleOfTheSet('pack', {
    alone: 'village-pack-alone-line',
    shared: 'village-pack-shared-line',
  }),
  injuries: ruleOfTheSet('injuries', {
    heal: 'village-injuries-heal-line',
    lasting: 'village-injuries-lasting-line',
  }),
  omens: ruleOfTheSet('omens', { on: 'village-omens-on-line', off: 'village-omens-off-line' }),
  recall: ruleOfTheSet('recall', { on: 'village-recall-on-line', off: 'village-recall-off-line' }),
  pardons: ruleOfTheSet('pardons', {
    on: 'village-pardons-on-line',
    off: 'village-pardons-off-line',
  }),
  execution: houseRule('execution', {
    mayor: 'village-execution-mayor-line',
    vote: 'village-execution-vote-line',
  }),
  ballots: houseRule('ballots', {
    secret: 'village-ballots-secret-line',
    open: 'village-ballots-open-line',
  }),
  lastWords: unsimulated(
    houseRule('last-words', {
      off: 'village-last-words-off-line',
      on: 'village-last-words-on-line',
    }),
    'off',
  ),
  rolesOnDeath: houseRule('roles-on-death', {
    hidden: 'village-roles-on-death-hidden-line',
    shown: 'village-roles-on-death-shown-line',
  }),
  whispers: unsimulated(
    houseRule('whispers', { on: 'village-whispers-on-line', off: 'village-whispers-off-line' }),
    'on',
  ),
  // The size of the table is not known yet, so a count that does not fit is corrected at the deal.
  werewolves: integerOption({
    ...wordsFor('werewolves'),
    min: 1,
    max: SEATS.max,
    default: null,
    leftOut: () => say('village-by-rule-set'),
    line: (count) =>
      count === null
        ? say('village-werewolves-usual-line')
        : say('village-werewolves-line', { count }),
  }),
} satisfies Options;

export type HouseRules = SettingsOf<typeof houseRules>;
