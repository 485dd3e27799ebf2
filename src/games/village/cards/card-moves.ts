import type { Move } from '../../../engine/contract/choices.ts';
import { type Card, isBlank, PICKS, type PickVerb } from '../state.ts';

export interface CardMove extends Move {
  readonly verb: PickVerb | 'escape' | 'sit-out';
}

/** The moves that would fill a card in as it stands. A pick of "Nobody" has no seats. */
export function movesOn(card: Card | null): CardMove[] {
  if (card === null) return [];
  if (isBlank(card)) return [{ verb: 'sit-out' }];
  const picks = PICKS.flatMap((verb): CardMove[] => {
    const target = card.picks[verb];
    return target === undefined ? [] : [{ verb, seats: target === null ? [] : [target] }];
  });
  return card.escape ? [...picks, { verb: 'escape' }] : picks;
}
