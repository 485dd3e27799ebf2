import type { Counts, Fact } from '../../engine/contract/facts.ts';

export type Particulars = Omit<Fact, 'turn' | 'event'>;

/** A fact with its seats and detail put into words. `actor` may stand for several who did the same. */
export interface Spoken {
  readonly actor: string;
  /** How many `actor` names. */
  readonly count: number;
  readonly target: string;
  /** Empty if there are none. */
  readonly others: string;
  readonly detail: string;
  readonly counts: Counts | undefined;
}

export type Sentence = (spoken: Spoken) => string;

/** The `detail` of a guess that named a Werewolf, and of one that did not. */
export const RIGHT = 'right';
export const WRONG = 'wrong';

/** `event` is a pick's verb, or has its sentence in `wording/facts.ts` or in a role's file. */
export function fact(turn: number, event: string, particulars: Particulars = {}): Fact {
  return { turn, event, ...particulars };
}

export function isEvent(entry: Fact, ...events: string[]): boolean {
  return events.includes(entry.event);
}
