import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { counted, escapeMarkdown, lines, listed, paragraphs } from '../../../engine/text/text.ts';
import { sideOf, winnerOf } from '../endings.ts';
import type { RoundResult } from '../state.ts';
import type { View } from '../view.ts';
import { headlineOf, REASONS } from './terms.ts';

export function roundResult(
  round: number,
  result: RoundResult,
  trigger: string,
  info: TableInfo,
): string {
  return lines(
    `## Round ${round}: ${headlineOf(result)}`,
    REASONS[result.ending],
    `Detective: **${info.name(result.detective)}**`,
    `Leader: **${info.name(result.leader)}**`,
    `Trigger: ${escapeMarkdown(trigger)}`,
  );
}

/** A phone shows the end of a long message, so the round that has just been played comes last. */
export function ending(view: View, info: TableInfo): string {
  const { results, round, revealedTrigger } = view;
  if (results.length === 0) return 'No round was finished.';
  const earlier = results
    .slice(0, round - 1)
    .map(
      (result, index) =>
        `**Round ${index + 1}:** ${info.name(result.detective)} ${winnerOf(result) === 'detective' ? 'won' : 'lost'} as Detective`,
    );
  return paragraphs(
    lines(...earlier),
    lines('**Rounds won**', ...scoreLines(view, info)),
    revealedTrigger === null
      ? `-# The roles below are those of round ${round}.`
      : roundResult(round, at(results, round - 1), revealedTrigger, info),
  );
}

export function endingTellsRoles({ revealedTrigger }: View): boolean {
  return revealedTrigger !== null;
}

/** Everyone who finished a round, with a line for each score, best first. */
function scoreLines({ results, players }: View, info: TableInfo): string[] {
  const seats = [...new Set(results.flatMap((result) => result.players))];
  const wonBy = (seat: Seat): number =>
    results.filter((result) => sideOf(result, seat) === winnerOf(result)).length;
  const nameOf = (seat: Seat): string =>
    `${info.name(seat)}${players.includes(seat) ? '' : ' (left)'}`;
  return [...new Set(seats.map(wonBy))]
    .sort((a, b) => b - a)
    .map(
      (won) =>
        `${counted(won, 'round')}: ${listed(seats.filter((seat) => wonBy(seat) === won).map(nameOf))}`,
    );
}
