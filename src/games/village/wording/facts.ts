import type { Counts, Fact } from '../../../engine/contract/facts.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { counted } from '../../../engine/text/text.ts';
import { isPick, LABELS } from '../choices.ts';
import type { VillageEvent } from '../facts.ts';
import { describeDetail } from './terms.ts';

/** A fact with its seats and detail put into words. `actor` may stand for several who did the same. */
export interface Spoken {
  readonly actor: string;
  readonly target: string;
  readonly detail: string | undefined;
  readonly counts: Counts | undefined;
}

const SENTENCES: Record<VillageEvent, (spoken: Spoken) => string> = {
  role: ({ actor, detail }) => `${actor} was dealt the role of ${detail}.`,
  office: ({ actor, detail }) => `${actor} began as ${detail}.`,
  dawn: () => 'Dawn broke.',
  result: ({ detail }) => `**${detail}.**`,

  suspect: ({ actor, target }) => `${actor} suspected ${target}.`,
  attack: ({ actor, target }) => `${actor} attacked ${target}.`,
  'first-dose': ({ actor, target }) => `${actor} gave the first dose to ${target}.`,
  'second-dose': ({ actor, target }) => `${actor} gave the second dose to ${target}.`,
  read: ({ actor, target, detail }) =>
    detail
      ? `${actor}, the Psychic, learned that ${target} was a ${detail}.`
      : `${actor} read ${target}.`,
  infect: ({ actor, target }) => `${actor} tried to infect ${target}.`,
  bless: ({ actor, target }) => `${actor} blessed ${target}.`,
  execute: ({ actor, target }) => `${actor}, as Mayor, chose to execute ${target}.`,
  imprison: ({ actor, target }) => `${actor}, as Mayor, chose to imprison ${target}.`,
  arrest: ({ actor, target }) => `${actor}, as Sheriff, chose to arrest ${target}.`,
  deputy: ({ actor, target }) => `${actor} named ${target} as deputy.`,
  elect: ({ actor, target }) => `${actor} voted to elect ${target}.`,
  guess: ({ actor, target, detail }) =>
    detail
      ? `From the grave, ${actor} guessed ${target}, which was ${detail}.`
      : `From the grave, ${actor} guessed ${target}.`,
  escape: ({ actor }) => `${actor} chose to escape, and to take every prisoner along.`,
  'sit-out': ({ actor }) => `${actor} sat the turn out.`,
  leave: ({ actor }) => `${actor} left, and the seat fell open.`,
  'take-seat': ({ actor }) => `${actor} took an open seat.`,
  away: ({ actor, counts }) =>
    counts?.turns
      ? `${actor} went away for ${counted(counts.turns, 'turn')}.`
      : `${actor} came back.`,

  infected: ({ target }) => `${target} was infected.`,
  cured: ({ target }) => `The blessing rid ${target} of the infection.`,
  met: ({ actor, target }) => `${actor} found a fellow Werewolf in ${target}.`,
  treated: ({ target }) => `The medicine held off an attacker for ${target}.`,
  injured: ({ target }) => `${target} was injured.`,
  killed: ({ target }) => `**${target} was killed by Werewolves.**`,
  'killed-by-hunter': ({ target }) => `**${target} was killed by the Hunter.**`,
  executed: ({ target }) => `**${target} was executed.**`,
  freed: ({ target }) => `${target} walked out of prison.`,
  imprisoned: ({ target }) => `${target} went to prison.`,
  risen: ({ target }) => `**${target} rose as a Drone.**`,
  retired: ({ target }) => `${target} moved away.`,
  succeeded: ({ target }) => `${target} became Sheriff.`,
  elected: ({ target }) => `${target} was elected Mayor.`,
  'patience-lost': () => 'The village lost patience and called an election.',

  'told-reading': ({ target, detail }) => `You read ${target}, who is a **${detail}**.`,
  'told-werewolf': ({ target }) => `You met ${target} in the dark. You are both **Werewolves**.`,
  'told-packmate': ({ target }) => `${target} is a **Werewolf** too, and has joined your pack.`,
  'told-noble': ({ target }) => `You rose as a Drone. The **Zombie Noble** is ${target}.`,
  'told-sheriff': () =>
    'The Sheriff is gone and chose you to take over. You are the **Sheriff** now.',
  'told-ousted': () => 'The village lost patience, and you are no longer the Mayor.',
  'told-guess': ({ target }) => `You guessed ${target}.`,
};

/** A private note, or a pick that waits for dawn. */
export function describeFact(fact: Fact, info: TableInfo): string {
  if (fact.actor === undefined) return describeAs('', fact, info);
  return describePending(info.name(fact.actor), fact, info);
}

/** What is on a card has not happened, and may never. */
export function describePending(actor: string, { event, target }: Fact, info: TableInfo): string {
  if (!isPick(event))
    return event === 'escape' ? `${actor} chose to escape.` : `${actor} chose to sit the turn out.`;
  return `${actor} picked ${target === undefined ? 'Nobody' : info.name(target)} for ${LABELS[event]}.`;
}

export function describeAs(actor: string, fact: Fact, info: TableInfo): string {
  const { event, target, counts } = fact;
  // Every fact that reaches here was made by this game's `fact`, which takes no other event.
  const sentence = SENTENCES[event as VillageEvent];
  return sentence({
    actor,
    target: target === undefined ? '' : info.name(target),
    detail: describeDetail(fact),
    counts,
  });
}
