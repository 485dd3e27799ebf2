import type { Fact } from '../../../engine/contract/facts.ts';
import { type Names, nameOf, type Terms } from '../../../engine/contract/terms.ts';
import { isEvent, RIGHT, WRONG } from '../facts.ts';
import type { HeadlineId } from '../outcome.ts';
import type { Role, Side } from '../roles/roles.ts';

export const ROLE_NAMES: Record<Role, string> = {
  werewolf: 'Werewolf',
  doctor: 'Doctor',
  psychic: 'Psychic',
  noble: 'Zombie Noble',
  priest: 'Priest',
  hunter: 'Hunter',
  'escape-artist': 'Escape Artist',
  citizen: 'Citizen',
  drone: 'Drone',
};

const SIDE_NAMES: Record<Side, string> = {
  citizen: 'Citizens',
  werewolf: 'Werewolves',
  zombie: 'Zombies',
};

/** Sides as the Psychic learns them. */
const READINGS: Record<Side, string> = {
  citizen: 'citizen',
  werewolf: 'werewolf',
  zombie: 'zombie',
};

const MARK_NAMES: Names = {
  mayor: 'Mayor',
  sheriff: 'Sheriff',
  deputy: 'Deputy',
  dead: 'dead',
  retired: 'retired',
  'in-prison': 'in prison',
  infected: 'infected',
  injured: 'injured',
};

const HEADLINES: Record<HeadlineId, string> = {
  'citizens-win': 'Citizens win',
  'werewolves-win': 'Werewolves win',
  'zombies-win': 'Zombies win',
  draw: 'Draw',
};

/** By event, because `werewolf` is both a role and a side. */
const DETAILS: Readonly<Record<string, Names>> = {
  role: ROLE_NAMES,
  office: MARK_NAMES,
  result: HEADLINES,
  read: READINGS,
  'told-reading': READINGS,
  guess: { [RIGHT]: 'right', [WRONG]: 'wrong' },
};

export function describeDetail(fact: Fact): string | undefined {
  if (isEvent(fact, 'away')) return String(fact.counts?.turns);
  return fact.detail && nameOf(DETAILS[fact.event] ?? {}, fact.detail);
}

export const terms: Terms = {
  sides: SIDE_NAMES,
  roles: ROLE_NAMES,
  marks: MARK_NAMES,
  headline: ({ id }) => nameOf(HEADLINES, id),
  detail: describeDetail,
};
