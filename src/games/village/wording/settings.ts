import { settingLines } from '../../../engine/contract/options.ts';
import { listed } from '../../../engine/text/text.ts';
import { options, type Settings } from '../options.ts';
import { SEATS, werewolfCount } from '../set-up/deal.ts';
import {
  type Dispensable,
  RULE_SETS,
  type RuleSetId,
  rowFor,
  type SizeRow,
} from '../set-up/rule-sets.ts';
import { type RulesInForce, rulesInForce } from '../set-up/rules-in-force.ts';
import { countedRole } from './census.ts';
import { describeLength } from './length.ts';
import { describeSchedule } from './schedule.ts';
import { ROLE_NAMES } from './terms.ts';

const IN_PLAIN_WORDS = {
  citizens: 'only Citizens, the Hunter, the Escape Artist and a hidden Priest can Suspect',
  everyone: 'every role can Suspect',
  alone: "Werewolves never see each other's attacks",
  shared: "Werewolves who meet become a pack and see each other's attacks",
  heal: 'injuries heal',
  lasting: 'a second injury kills',
  shown: 'a death shows the role',
};

export function partNames(parts: readonly Dispensable[]): string[] {
  return parts.map((part) => (part === 'sheriff' ? 'Sheriff' : ROLE_NAMES[part]));
}

/** Such as "Pack: shared", for the foot of the board. */
export function ruleLines(inForce: RulesInForce): string[] {
  const { rules, suspicion, pack, injuries, rolesOnDeath } = options;
  const lines = settingLines({ rules, suspicion, pack, injuries, rolesOnDeath }, inForce);
  return inForce.whispers === 'off' ? [...lines, 'Whispers: off'] : lines;
}

/** For the lobby: the rule set, where the host departs from it, and what this many would be dealt. */
export function describeSettings(settings: Settings, seated: number): string[] {
  const seats = Math.max(seated, SEATS.min);
  const inForce = rulesInForce(settings, seats);
  const row = rowFor(settings.rules, seats);
  const setUp = describeSetUp({
    werewolves: werewolfCount(settings, seats),
    injuries: inForce.injuries,
    without: row.without,
  });
  const ruleSet = RULE_SETS[settings.rules];
  const kept = (['suspicion', 'pack'] as const)
    .filter((rule) => inForce[rule] === ruleSet[rule])
    .map((rule) => IN_PLAIN_WORDS[inForce[rule]]);
  return [
    describeSchedule(settings.schedule),
    describeLength(settings.schedule, seats),
    `Rules: \`${settings.rules}\`${kept.length > 0 ? `, where ${kept.join(', and ')}` : ''}`,
    ...departures(settings).map((words) => `House rule: ${words}`),
    `With ${seats} players: ${setUp}`,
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
    whispers === 'off' && 'nobody can whisper',
    werewolves !== null &&
      `${countedRole('werewolf', werewolves)}, or the nearest that the size allows`,
  ].filter((words) => words !== false);
}

/** A rule set's sizes as a list, since Discord shows no tables. */
export function sizeList(rules: RuleSetId): string {
  const { sizes } = RULE_SETS[rules];
  const entries = sizes.map((row, index) => {
    const upTo = (sizes[index + 1]?.from ?? SEATS.max + 1) - 1;
    const range = upTo === row.from ? row.from : `${row.from} to ${upTo}`;
    return `- ${range} players: ${describeSetUp(row)}`;
  });
  return entries.join('\n');
}

function describeSetUp({ werewolves, injuries, without }: Omit<SizeRow, 'from'>): string {
  const missing = without.length > 0 ? `; no ${listed(partNames(without), 'or')}` : '';
  return `${countedRole('werewolf', werewolves)}; ${IN_PLAIN_WORDS[injuries]}${missing}`;
}
