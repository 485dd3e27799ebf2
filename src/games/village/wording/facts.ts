import type { Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { counted, named } from '../../../engine/text/text.ts';
import { PICKS } from '../cards/all-picks.ts';
import { ROLES } from '../cast/roles.ts';
import type { Sentence } from '../facts.ts';
import { describeDetail } from './terms.ts';

/** By event, for all that is neither a pick nor one role's own. */
const SHARED: Readonly<Record<string, Sentence>> = {
  role: ({ actor, detail }) => `${actor} was dealt the role of ${detail}.`,
  office: ({ actor, detail }) => `${actor} began as ${detail}.`,
  dawn: () => 'Dawn broke.',
  result: ({ detail }) => `**${detail}.**`,

  escape: ({ actor }) => `${actor} chose to escape, and to take every prisoner along.`,
  'sit-out': ({ actor }) => `${actor} sat the turn out.`,
  leave: ({ actor }) => `${actor} left, and the seat fell open.`,
  'take-seat': ({ actor }) => `${actor} took an open seat.`,
  away: ({ actor, counts }) =>
    counts?.turns
      ? `${actor} went away for ${counted(counts.turns, 'turn')}.`
      : `${actor} came back.`,

  met: ({ actor, target }) => `${actor} found a fellow Werewolf in ${target}.`,
  treated: ({ target }) => `The medicine held off an attacker for ${target}.`,
  injured: ({ target }) => `${target} was injured.`,
  killed: ({ target }) => `**${target} was killed by Werewolves.**`,
  'killed-by-hunter': ({ target }) => `**${target} was killed by the Hunter.**`,
  condemned: ({ target }) => `The village voted to execute ${target}.`,
  'won-alone': ({ target, detail }) => `**${target} won alone, as the ${detail}.**`,
  pardoned: ({ target }) => `${target} was pardoned, and left prison.`,
  executed: ({ target }) => `**${target} was executed.**`,
  freed: ({ target }) => `${target} walked out of prison.`,
  imprisoned: ({ target }) => `${target} went to prison.`,
  risen: ({ target }) => `**${target} rose as a Drone.**`,
  retired: ({ target }) => `${target} moved away.`,
  succeeded: ({ target }) => `${target} became Sheriff.`,
  elected: ({ target }) => `${target} was elected Mayor.`,
  recalled: ({ target }) => `The village threw ${target} out of the Mayor's office.`,
  omen: ({ target }) => `The omen of the dead named ${target}.`,
  'patience-lost': () => 'The village lost patience and called an election.',

  'told-werewolf': ({ target }) => `You met ${target} in the dark. You are both **Werewolves**.`,
  'told-packmate': ({ target }) => `${target} is a **Werewolf** too, and has joined your pack.`,
  'told-noble': ({ target }) => `You rose as a Drone. The **Zombie Noble** is ${target}.`,
  'told-sheriff': () =>
    'The Sheriff is gone and chose you to take over. You are the **Sheriff** now.',
  'told-ousted': () => 'The village lost patience, and you are no longer the Mayor.',
  'told-recalled': () => 'The village has thrown you out, and you are no longer the Mayor.',
  'told-guess': ({ target }) => `You guessed ${target}.`,
};

const SENTENCES = new Map<string, Sentence>([
  ...Object.entries(SHARED),
  ...[...PICKS.values()].map(({ verb, story }) => [verb, story] as const),
  ...ROLES.flatMap(({ sentences = {} }) => Object.entries(sentences)),
]);

/** A private note, or a pick that waits for dawn. */
export function describeFact(fact: Fact, info: TableInfo): string {
  if (fact.actor === undefined) return describeAs('', fact, info);
  return describePending(info.name(fact.actor), fact, info);
}

/** What is on a card has not happened, and may never. */
export function describePending(actor: string, { event, target }: Fact, info: TableInfo): string {
  const pick = PICKS.get(event);
  if (!pick)
    return event === 'escape' ? `${actor} chose to escape.` : `${actor} chose to sit the turn out.`;
  return `${actor} picked ${target === undefined ? 'Nobody' : info.name(target)} for ${pick.label}.`;
}

export function describeAs(actor: string, fact: Fact, info: TableInfo): string {
  const { event, target, others = [], counts } = fact;
  const sentence = SENTENCES.get(event);
  if (!sentence) throw new Error('An event has no sentence');
  return sentence({
    actor,
    target: target === undefined ? '' : info.name(target),
    others: named(others, info),
    detail: describeDetail(fact),
    counts,
  });
}
