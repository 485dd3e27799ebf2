import type { Move } from '../../../engine/contract/choices.ts';
import type { MoveRecord } from '../../../engine/contract/game.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { say } from '../../../engine/words/say.ts';
import { ESCAPE } from '../choices.ts';
import type { State } from '../state.ts';
import { PICKS } from './all-picks.ts';
import { movesOn } from './card-moves.ts';

export const record: MoveRecord<State> = { held, describe, describeHeld };

function held({ cards }: State, seat: Seat): Move[] {
  return movesOn(at(cards, seat));
}

function describe({ verb, seats = [] }: Move, info: TableInfo): string {
  const pick = PICKS.get(verb);
  if (!pick) return verb === ESCAPE ? say('button-escape') : say('button-sit-out');
  const [target] = seats;
  const value = target === undefined ? say('button-nobody') : info.name(target);
  return say('labelled', { label: pick.label(), value });
}

function describeHeld(moves: readonly Move[], info: TableInfo): string {
  const blesses = moves.some(({ verb, seats }) => verb === 'bless' && seats?.length === 1);
  return moves
    .map((move) =>
      blesses && move.verb === 'suspect'
        ? say('village-pick-not-counted', { pick: describe(move, info) })
        : describe(move, info),
    )
    .join(' · ');
}
