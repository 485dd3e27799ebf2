import { type Contest, hasWon, NO_WINNER, RESET } from '../../engine/contract/outcome.ts';
import { type Seat, seatsWhere } from '../../engine/seats.ts';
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
  return { ending: { headline, winners: winnersOf(contests), secrets }, contests };
}

/** Whoever won the most contests, or null if there were none. */
function winnersOf(contests: readonly Contest[]): Seat[] | null {
  const wins = contests[0]?.sides.map(
    (_, seat) => contests.filter((contest) => hasWon(contest, seat)).length,
  );
  if (!wins) return null;
  const most = Math.max(1, ...wins);
  return seatsWhere(wins, (won) => won === most);
}
