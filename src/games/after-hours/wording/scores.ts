import type { Seat } from '../../../engine/seats.ts';
import type { TableInfo } from '../../../engine/table-info.ts';
import { counted, lines, paragraphs } from '../../../engine/text.ts';
import { sideOf, winnerOf } from '../endings.ts';
import type { RoundResult } from '../state.ts';
import type { View } from '../view.ts';
import { headlineOf } from './terms.ts';

export function ending({ results, players, round }: View, info: TableInfo): string {
  if (results.length === 0) return 'No round was finished.';
  const rounds = results.map(
    (result, index) =>
      `**Round ${index + 1}:** ${headlineOf(result)} · ${info.name(result.detective)} was the Detective`,
  );
  const scores = roundsWon(results).map(
    ({ seat, won }) =>
      `${info.name(seat)}${players.includes(seat) ? '' : ' (left)'}: ${counted(won, 'round')}`,
  );
  return paragraphs(
    lines(...rounds),
    lines('**Rounds won**', ...scores),
    `-# The roles below are those of round ${round}.`,
  );
}

/** Everyone who finished a round, best first, and otherwise in seat order. */
function roundsWon(results: readonly RoundResult[]): { seat: Seat; won: number }[] {
  const seats = new Set(results.flatMap(({ players }) => players));
  return [...seats]
    .map((seat) => ({
      seat,
      won: results.filter((result) => sideOf(result, seat) === winnerOf(result)).length,
    }))
    .sort((a, b) => b.won - a.won);
}
