import { type Contest, NO_WINNER, RESET } from '../engine/outcome.ts';
import type { Ending } from './details.ts';
import { outcomeOf, type Table } from './table.ts';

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
  return { ending: { headline, secrets }, contests };
}
