import type { Fact } from '../../../engine/contract/facts.ts';
import { type Names, nameOf, type Terms } from '../../../engine/contract/terms.ts';
import { perLanguage } from '../../../engine/words/say.ts';
import { ROLES } from '../cast/roles.ts';
import type { Side } from '../cast/traits.ts';
import { isEvent, RIGHT, WRONG } from '../facts.ts';
import { type HeadlineId, WINNERS } from '../outcome.ts';

const ROLE_NAMES: Names = Object.fromEntries(ROLES.map(({ id, name }) => [id, name()]));

const SIDE_NAMES: Record<Side, string> = {
  citizen: 'Citizens',
  werewolf: 'Werewolves',
  zombie: 'Zombies',
  alone: 'On their own',
};

/** In a result, each role that plays alone is a side. */
const LONERS: Names = Object.fromEntries(
  ROLES.filter(({ side }) => side === 'alone').map(({ id, name }) => [id, name()]),
);

/** Sides as the Psychic learns them. */
const READINGS: Record<Side, string> = {
  citizen: 'citizen',
  werewolf: 'werewolf',
  zombie: 'zombie',
  alone: 'loner',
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
  'won-alone': 'One player wins alone',
};

/** By event, because `werewolf` is both a role and a side. */
const DETAILS: Readonly<Record<string, Names>> = {
  role: ROLE_NAMES,
  'won-alone': ROLE_NAMES,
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

export const terms = perLanguage(
  (): Terms => ({
    sides: { ...SIDE_NAMES, ...LONERS },
    roles: ROLE_NAMES,
    marks: MARK_NAMES,
    headline: ({ id }) => nameOf(HEADLINES, id),
    hasLosers: ({ id }) => id in WINNERS,
    detail: describeDetail,
  }),
);
