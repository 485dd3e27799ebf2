import type { Entry } from '../../../../engine/contract/account.ts';
import { groupBy } from '../../../../engine/lists.ts';
import { say } from '../../../../engine/words/say.ts';
import { isEvent, RIGHT } from '../../facts.ts';

export interface Guesser {
  readonly holder: number;
  readonly right: number;
  readonly wrong: number;
}

export function rankGuessers(facts: readonly Entry[]): Guesser[] {
  const guesses = facts.filter((fact) => isEvent(fact, 'guess') && !fact.pending);
  return [...groupBy(guesses, ({ actor }) => actor)]
    .flatMap(([holder, own]) => {
      const right = own.filter(({ detail }) => detail === RIGHT).length;
      return holder === undefined ? [] : [{ holder, right, wrong: own.length - right }];
    })
    .sort((a, b) => sharperFirst(a, b) || a.holder - b.holder);
}

export function sharperFirst(a: Guesser, b: Guesser): number {
  return b.right - a.right || a.wrong - b.wrong;
}

/** "2 right of 3 guesses". */
export function describeScore({ right, wrong }: Guesser): string {
  return say('village-guess-score', { right, count: right + wrong });
}
