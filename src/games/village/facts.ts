import type { Fact } from '../../engine/contract/facts.ts';
import { type CardMove, movesOn } from './cards/card-moves.ts';
import type { State } from './state.ts';

/** What somebody chose to do. */
type Deed = CardMove['verb'] | 'leave' | 'take-seat' | 'away';

/** What came of it. */
type Consequence =
  | 'infected'
  | 'cured'
  | 'met'
  | 'treated'
  | 'injured'
  | 'killed'
  | 'killed-by-hunter'
  | 'executed'
  | 'freed'
  | 'imprisoned'
  | 'risen'
  | 'retired'
  | 'succeeded'
  | 'elected'
  | 'patience-lost';

/** What one player is told in private. */
type Telling =
  | 'told-reading'
  | 'told-werewolf'
  | 'told-packmate'
  | 'told-noble'
  | 'told-sheriff'
  | 'told-ousted'
  | 'told-guess';

export type VillageEvent = 'role' | 'office' | 'dawn' | 'result' | Deed | Consequence | Telling;
export type Particulars = Pick<Fact, 'actor' | 'target' | 'detail' | 'counts'>;

/** The `detail` of a guess that named a Werewolf, and of one that did not. */
export const RIGHT = 'right';
export const WRONG = 'wrong';

export function fact(turn: number, event: VillageEvent, particulars: Particulars = {}): Fact {
  return { turn, event, ...particulars };
}

export function isEvent(entry: Fact, ...events: VillageEvent[]): boolean {
  return events.some((event) => event === entry.event);
}

/** What is on this turn's cards, in seat order. A pick of "Nobody" has no target. */
export function picksOnRecord({ cards, turn }: State): Fact[] {
  return cards.flatMap((card, actor) =>
    movesOn(card).map(({ verb, seats: [target] = [] }) =>
      fact(turn, verb, target === undefined ? { actor } : { actor, target }),
    ),
  );
}
