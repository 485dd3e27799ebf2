import { settingLines } from '../../../engine/contract/options.ts';
import { listed } from '../../../engine/text/text.ts';
import { options, type Settings } from '../options.ts';
import { SEATS, USUAL_SEATS, werewolfCount } from '../set-up/deal.ts';
import { type Dispensable, RULE_SETS } from '../set-up/rule-sets.ts';
import type { RulesInForce } from '../set-up/rules-in-force.ts';
import type { View } from '../view.ts';
import { countedRole, describeCast } from './census.ts';
import { describeLength } from './length.ts';
import { describeSchedule } from './schedule.ts';
import { ROLE_NAMES } from './terms.ts';

const IN_PLAIN_WORDS = {
  citizens: 'Only Citizens, the Hunter, the Escape Artist and a hidden Priest can suspect.',
  everyone: 'Every role can suspect.',
  alone: "Werewolves never see each other's attacks.",
  shared: "Werewolves who have found each other see each other's attacks.",
  heal: 'Injuries heal.',
  lasting: 'A second injury kills.',
  shown: 'A death shows the role.',
  hidden: 'A death does not show the role.',
  off: 'Nobody can whisper.',
};

export function partNames(parts: readonly Dispensable[]): string[] {
  return parts.map((part) => (part === 'sheriff' ? 'Sheriff' : ROLE_NAMES[part]));
}

/** Such as "Pack: shared", for the report of `nightjar simulate`. */
export function ruleLines(inForce: RulesInForce): string[] {
  const { rules, suspicion, pack, injuries, rolesOnDeath } = options;
  const lines = settingLines({ rules, suspicion, pack, injuries, rolesOnDeath }, inForce);
  return inForce.whispers === 'off' ? [...lines, 'Whispers: off'] : lines;
}

/** For the lobby: when it is played, for how long, and where the host departs from the usual rules. */
export function describeSettings(settings: Settings, seated: number): string[] {
  const seats = Math.max(seated, SEATS.min);
  const houseRules = departures(settings);
  // A lobby that has only begun to fill also says what a usual village takes.
  const sizes = seats < USUAL_SEATS ? [seats, USUAL_SEATS] : [seats];
  return [
    describeSchedule(settings.schedule),
    ...sizes.map((size) => describeLength(settings.schedule, size)),
    `Among ${seats} players, ${werewolfCount(settings, seats)} are Werewolves.`,
    ...(settings.rules === 'standard' ? [] : [`We play by the \`${settings.rules}\` rules.`]),
    ...(houseRules.length > 0 ? [`We have house rules. ${houseRules.join(' ')}`] : []),
  ];
}

/** For `Players`: what was dealt, and the rules in force. */
export function describeGame({ settings, census, sheriffDealt }: View): string[] {
  const { rules, suspicion, pack, injuries, rolesOnDeath, whispers, werewolves } = settings;
  const suspecters = (['hunter', 'escape-artist', 'priest'] as const).filter(
    (role) => census[role] > 0,
  );
  const whoSuspects =
    suspicion === 'everyone'
      ? IN_PLAIN_WORDS.everyone
      : `Only these roles can suspect: ${listed([ROLE_NAMES.citizen, ...partNames(suspecters)])}.`;
  const inForce = [pack, injuries, rolesOnDeath].map((rule) => IN_PLAIN_WORDS[rule]);
  if (whispers === 'off') inForce.push(IN_PLAIN_WORDS.off);
  if (werewolves !== null && werewolves !== census.werewolf)
    inForce.push(
      `The host asked for ${countedRole('werewolf', werewolves)}, which did not fit this village.`,
    );
  return [
    `${describeCast(census, sheriffDealt)} \`/rules\` explains each role.`,
    describeSchedule(settings.schedule),
    `We play by the \`${rules}\` rules. ${whoSuspects} ${inForce.join(' ')}`,
  ];
}

/** A house rule that says what the rule set says at every size is not one to point out. */
function departures(settings: Settings): string[] {
  const { rules, suspicion, pack, injuries, rolesOnDeath, whispers, werewolves } = settings;
  const ruleSet = RULE_SETS[rules];
  const changesInjuries = ruleSet.sizes.some((row) => row.injuries !== injuries);
  return [
    suspicion !== null && suspicion !== ruleSet.suspicion && IN_PLAIN_WORDS[suspicion],
    pack !== null && pack !== ruleSet.pack && IN_PLAIN_WORDS[pack],
    injuries !== null && changesInjuries && IN_PLAIN_WORDS[injuries],
    rolesOnDeath === 'shown' && IN_PLAIN_WORDS.shown,
    whispers === 'off' && IN_PLAIN_WORDS.off,
    werewolves !== null &&
      `The host wants ${countedRole('werewolf', werewolves)}, or as near to that as fits.`,
  ].filter((words) => words !== false);
}
