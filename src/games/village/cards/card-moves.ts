import type { Move } from '../../../engine/contract/choices.ts';
import type { Fact } from '../../../engine/contract/facts.ts';
import { fact } from '../facts.ts';
import { type Card, isBlank, type State } from '../state.ts';
import { PICKS } from './all-picks.ts';

/** The moves that would fill a card in as it stands. A pick of "Nobody" has no seats. */
export function movesOn(card: Card | null): Move[] {
  if (card === null) return [];
  if (isBlank(card)) return [{ verb: 'sit-out' }];
  const picks = [...PICKS.keys()].flatMap((verb): Move[] => {
    const target = card.picks[verb];
    return target === undefined ? [] : [{ verb, seats: target === null ? [] : [target] }];
  });
  return card.escape ? [...picks, { verb: 'escape' }] : picks;
}

/** What is on this turn's cards, in seat order. A pick of "Nobody" has no target. */
export function picksOnRecord({ cards, turn }: State): Fact[] {
  return cards.flatMap((card, actor) =>
    movesOn(card).map(({ verb, seats: [target] = [] }) =>
      fact(turn, verb, target === undefined ? { actor } : { actor, target }),
    ),
  );
}
