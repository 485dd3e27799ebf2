import { type Contest, NO_WINNER, RESET } from '../../engine/contract/outcome.ts';
import { seatsWhere } from '../../engine/seats.ts';
import { outcomeOf, type Table } from '../table/table.ts';
import type { Ending } from './stored.ts';

/** What is kept of a game that ends now. However it ends, what was decided stands. */
export function endingOf(
  table: Table,
  how: 'in-play' | 'reset',
): { ending: Ending; contests: readonly Contest[] } {
  const undecided = how === 'reset' ? RESET : NO_WINNER;
  const { headline = undecided, contests = [] } = outcomeOf(table) ?? {};
  const { roles, facts } = table.game.secrets(table.state);
  const secrets = {
    roles: roles.map((seat) => ({ ...seat, marks: [...seat.marks] })),
    facts: [...facts],
  };
  const [only, another] = contests;
  const winners =
    only && !another
      ? seatsWhere(only.sides, (side) => side !== null && side === only.winner)
      : null;
  return { ending: { headline, winners, secrets }, contests };
}
