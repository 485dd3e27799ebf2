import type { Entry } from '../../../engine/account.ts';
import type { Seat } from '../../../engine/seats.ts';
import { isEvent, RIGHT } from '../facts.ts';

export interface Guesser {
  readonly seat: Seat;
  right: number;
  wrong: number;
}

export function rankGuessers(facts: readonly Entry[]): Guesser[] {
  const guessers = new Map<Seat, Guesser>();
  for (const fact of facts) {
    if (!isEvent(fact, 'guess') || fact.pending || fact.actor === undefined) continue;
    const guesser = guessers.get(fact.actor) ?? { seat: fact.actor, right: 0, wrong: 0 };
    if (fact.detail === RIGHT) guesser.right++;
    else guesser.wrong++;
    guessers.set(fact.actor, guesser);
  }
  return [...guessers.values()].sort((a, b) => sharperFirst(a, b) || a.seat - b.seat);
}

export function sharperFirst(a: Guesser, b: Guesser): number {
  return b.right - a.right || a.wrong - b.wrong;
}
