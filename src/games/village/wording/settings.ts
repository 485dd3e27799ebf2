import { flagOf, settingLines } from '../../../engine/contract/options.ts';
import { idAsWords, listed, sentences } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { DEALT_ROLES } from '../cast/roles.ts';
import type { Settings } from '../options.ts';
import { total } from '../set-up/deal.ts';
import { houseRules } from '../set-up/house-rules.ts';
import { RULE_SETS, SEATS, USUAL_SEATS } from '../set-up/rule-sets.ts';
import type { RulesInForce } from '../set-up/rules-in-force.ts';
import { type View, wasDealt } from '../view.ts';
import { describeCast, describeLineUp } from './census.ts';
import { describeLength } from './length.ts';
import { describeSchedule } from './schedule.ts';

const {
  schedule: _schedule,
  rules: ruleSetOption,
  werewolves: werewolvesOption,
  ...SINGLE_RULES
} = houseRules;
type SingleRule = keyof typeof SINGLE_RULES;

/** What a village has that plays with nothing added. */
const PLAIN: Partial<Record<SingleRule, string>> = {
  omens: 'off',
  recall: 'off',
  pardons: 'off',
  execution: 'mayor',
  ballots: 'secret',
  lastWords: 'off',
  whispers: 'on',
};

/** The sentences of the single rules that do not have the value that goes without saying. */
function sentencesApartFrom(settings: Pick<Settings, SingleRule>, usual: typeof PLAIN): string[] {
  const worthSaying = Object.entries(SINGLE_RULES).filter(([key]) => {
    const value = settings[key as SingleRule];
    return value !== null && value !== usual[key as SingleRule];
  });
  return settingLines(Object.fromEntries(worthSaying), settings);
}

/** Such as "Pack: shared", for the report of `nightjar simulate`. */
export function ruleLines(inForce: RulesInForce): string[] {
  return Object.entries({ rules: ruleSetOption, ...SINGLE_RULES }).flatMap(([key, option]) => {
    const flag = flagOf(option);
    return flag ? `${idAsWords(flag.name)}: ${inForce[key as SingleRule]}` : [];
  });
}

/** For the lobby: when it is played, for how long, with which roles, and where the host departs from the usual rules. */
export function describeSettings(settings: Settings, seated: number): string[] {
  const seats = Math.max(seated, SEATS.min);
  const changes = departures(settings);
  // A lobby that has only begun to fill also says what a usual village takes.
  const sizes = seats === SEATS.min ? [seats, USUAL_SEATS] : [seats];
  return [
    describeSchedule(settings.schedule),
    ...sizes.map((size) => describeLength(settings.schedule, size)),
    describeLineUp(settings, seats),
    ...(settings.rules === 'standard' ? [] : [ruleSetOption.line(settings.rules)]),
    ...(changes.length > 0 ? [sentences(...changes)] : []),
  ];
}

/** For `Players`: what was dealt, and the rules in force. */
export function describeGame(view: View): string[] {
  const { settings, census } = view;
  const { rules, suspicion, werewolves } = settings;
  const suspecters = DEALT_ROLES.filter((role) => role.alwaysSuspects && wasDealt(view, role.id));
  const inForce = [
    ruleSetOption.line(rules),
    ...(suspicion === 'citizens'
      ? [say('village-who-suspects', { roles: listed(suspecters.map(({ name }) => name())) })]
      : []),
    ...sentencesApartFrom(settings, { ...PLAIN, suspicion: 'citizens' }),
  ];
  if (werewolves !== null && werewolves !== total(census, (side) => side === 'werewolf'))
    inForce.push(say('village-werewolves-did-not-fit', { count: werewolves }));
  return [
    sentences(describeCast(view), say('village-rules-explain-roles')),
    describeSchedule(settings.schedule),
    sentences(...inForce),
  ];
}

/** A house rule that says what the rule set says at every size is not one to point out. */
function departures(settings: Settings): string[] {
  const { sizes, ...ruleSet } = RULE_SETS[settings.rules];
  const injuries = sizes.every((row) => row.injuries === settings.injuries)
    ? settings.injuries
    : null;
  return [
    ...sentencesApartFrom(settings, {
      ...PLAIN,
      ...ruleSet,
      rolesOnDeath: 'hidden',
      injuries: injuries ?? undefined,
    }),
    ...(settings.werewolves === null ? [] : [werewolvesOption.line(settings.werewolves)]),
  ];
}
