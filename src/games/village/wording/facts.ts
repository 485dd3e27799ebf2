import type { Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import type { Seat } from '../../../engine/seats.ts';
import { named } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { PICKS } from '../cards/all-picks.ts';
import { ROLES } from '../cast/roles.ts';
import type { Sentence } from '../facts.ts';
import { describeDetail } from './terms.ts';

/** By event, for all that is neither a pick nor one role's own. */
const SHARED: Readonly<Record<string, Sentence>> = {
  role: ({ actor, detail }) => say('village-fact-role', { actor, detail }),
  office: ({ actor, detail }) => say('village-fact-office', { actor, detail }),
  dawn: () => say('village-fact-dawn'),
  result: ({ detail }) => say('village-fact-result', { detail }),

  escape: ({ actor }) => say('village-fact-escape', { actor }),
  'sit-out': (spoken) => say('village-sit-out-story', spoken),
  leave: ({ actor }) => say('village-fact-leave', { actor }),
  'take-seat': ({ actor }) => say('village-fact-take-seat', { actor }),
  away: ({ actor, counts }) =>
    counts?.turns
      ? say('village-fact-away', { actor, count: counts.turns })
      : say('village-fact-back', { actor }),

  met: (spoken) => say('village-met-story', spoken),
  treated: ({ target }) => say('village-fact-treated', { target }),
  injured: ({ target }) => say('village-fact-injured', { target }),
  killed: ({ target }) => say('village-fact-killed', { target }),
  'killed-by-hunter': ({ target }) => say('village-fact-killed-by-hunter', { target }),
  condemned: ({ target }) => say('village-fact-condemned', { target }),
  'won-alone': ({ target, detail }) => say('village-fact-won-alone', { target, detail }),
  pardoned: ({ target }) => say('village-fact-pardoned', { target }),
  executed: ({ target }) => say('village-fact-executed', { target }),
  freed: ({ target }) => say('village-fact-freed', { target }),
  imprisoned: ({ target }) => say('village-fact-imprisoned', { target }),
  risen: ({ target }) => say('village-fact-risen', { target }),
  retired: ({ target }) => say('village-fact-retired', { target }),
  succeeded: ({ target }) => say('village-fact-succeeded', { target }),
  elected: ({ target }) => say('village-was-elected', { name: target }),
  recalled: ({ target }) => say('village-fact-recalled', { target }),
  omen: ({ target }) => say('village-fact-omen', { target }),
  'patience-lost': () => say('village-fact-patience-lost'),

  'told-werewolf': ({ target }) => say('village-told-werewolf', { target }),
  'told-packmate': ({ target }) => say('village-told-packmate', { target }),
  'told-noble': ({ target }) => say('village-told-noble', { target }),
  'told-sheriff': () => say('village-told-sheriff'),
  'told-ousted': () => say('village-told-ousted'),
  'told-recalled': () => say('village-told-recalled'),
  'told-guess': ({ target }) => say('village-told-guess', { target }),
};

const SENTENCES = new Map<string, Sentence>([
  ...Object.entries(SHARED),
  ...[...PICKS.values()].map(({ verb, story }) => [verb, story] as const),
  ...ROLES.flatMap(({ sentences = {} }) => Object.entries(sentences)),
]);

/** A private note, or a pick that waits for dawn. */
export function describeFact(fact: Fact, info: TableInfo): string {
  if (fact.actor === undefined) return describeAs([], fact, info);
  return describePending([fact.actor], fact, info);
}

/** What is on a card has not happened, and may never. */
export function describePending(
  actors: readonly Seat[],
  { event, target }: Fact,
  info: TableInfo,
): string {
  const who = { actor: named(actors, info), count: actors.length };
  const pick = PICKS.get(event);
  if (!pick)
    return event === 'escape'
      ? say('village-pending-escape', who)
      : say('village-pending-sit-out-story', who);
  return say('village-pending-pick-story', {
    ...who,
    target: target === undefined ? say('button-nobody') : info.name(target),
    pick: pick.label(),
  });
}

export function describeAs(actors: readonly Seat[], fact: Fact, info: TableInfo): string {
  const { event, target, others = [], counts } = fact;
  const sentence = SENTENCES.get(event);
  if (!sentence) throw new Error('An event has no sentence');
  return sentence({
    actor: named(actors, info),
    count: actors.length,
    target: target === undefined ? '' : info.name(target),
    others: named(others, info),
    detail: describeDetail(fact) ?? '',
    counts,
  });
}
