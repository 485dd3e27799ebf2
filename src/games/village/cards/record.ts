import type { Move } from '../../../engine/contract/choices.ts';
import type { MoveRecord } from '../../../engine/contract/game.ts';
import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { ESCAPE, SIT_OUT } from '../choices.ts';
import type { State } from '../state.ts';
import { PICKS } from './all-picks.ts';
import { movesOn } from './card-moves.ts';

export const record: MoveRecord<State> = { held, describe, describeHeld };

function held({ cards }: State, seat: Seat): Move[] {
  return movesOn(at(cards, seat));
}

function describe({ verb, seats = [] }: Move, info: TableInfo): string {
  const pick = PICKS.get(verb);
  if (!pick) return verb === ESCAPE.verb ? ESCAPE.label : SIT_OUT.label;
  const [target] = seats;
  return `${pick.label}: ${target === undefined ? 'Nobody' : info.name(target)}`;
}

function describeHeld(moves: readonly Move[], info: TableInfo): string {
  const blesses = moves.some(({ verb, seats }) => verb === 'bless' && seats?.length === 1);
  return moves
    .map(
      (move) =>
        describe(move, info) +
        (blesses && move.verb === 'suspect' ? ' (not counted, because of the blessing)' : ''),
    )
    .join(' · ');
}
