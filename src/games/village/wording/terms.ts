import type { Fact } from '../../../engine/contract/facts.ts';
import { type Names, nameOf, type Terms } from '../../../engine/contract/terms.ts';
import { perLanguage, say } from '../../../engine/words/say.ts';
import type { Role } from '../cast/role.ts';
import { ROLES } from '../cast/roles.ts';
import type { Side } from '../cast/traits.ts';
import { isEvent, RIGHT, WRONG } from '../facts.ts';
import { type HeadlineId, WINNERS } from '../outcome.ts';

/** By event, because `werewolf` is both a role and a side. */
const details = perLanguage((): Readonly<Record<string, Names>> => {
  const { roles, marks = {} } = terms();
  // Sides as the Psychic learns them.
  const readings: Record<Side, string> = {
    citizen: say('village-reading-citizen'),
    werewolf: say('village-reading-werewolf'),
    zombie: say('village-reading-zombie'),
    alone: say('village-reading-alone'),
  };
  return {
    role: roles,
    'won-alone': roles,
    office: marks,
    result: headlines(),
    read: readings,
    'told-reading': readings,
    guess: { [RIGHT]: say('village-guess-right'), [WRONG]: say('village-guess-wrong') },
  };
});

const headlines = perLanguage(
  (): Record<HeadlineId, string> => ({
    'citizens-win': say('village-citizens-win'),
    'werewolves-win': say('village-werewolves-win'),
    'zombies-win': say('village-zombies-win'),
    draw: say('village-draw'),
    'won-alone': say('village-one-wins-alone'),
  }),
);

function namesOf(roles: readonly Role[]): Names {
  return Object.fromEntries(roles.map(({ id, name }) => [id, name()]));
}

export function describeDetail(fact: Fact): string | undefined {
  if (isEvent(fact, 'away')) return String(fact.counts?.turns);
  return fact.detail && nameOf(details()[fact.event] ?? {}, fact.detail);
}

export const terms: () => Terms = perLanguage(
  (): Terms => ({
    sides: {
      citizen: say('village-side-citizen'),
      werewolf: say('village-side-werewolf'),
      zombie: say('village-side-zombie'),
      alone: say('village-side-alone'),
      // In a result, each role that plays alone is a side.
      ...namesOf(ROLES.filter(({ side }) => side === 'alone')),
    },
    roles: namesOf(ROLES),
    marks: {
      mayor: say('village-mayor-name'),
      sheriff: say('village-sheriff-name'),
      deputy: say('village-mark-deputy'),
      dead: say('village-mark-dead'),
      retired: say('village-mark-retired'),
      'in-prison': say('village-mark-in-prison'),
      infected: say('village-mark-infected'),
      injured: say('village-mark-injured'),
    },
    headline: ({ id }) => nameOf(headlines(), id),
    hasLosers: ({ id }) => id in WINNERS,
    detail: describeDetail,
  }),
);
