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
    `### Round ${round}: ${headlineOf(result)}`,
    REASONS[result.ending],
    `**${info.name(result.detective)}** was the Detective, and **${info.name(result.leader)}** was the Leader.`,
    `The trigger was: ${escapeMarkdown(trigger)}`,
  );
}

export function ending(view: View, info: TableInfo): string {
  const { results, round, revealedTrigger } = view;
  if (results.length === 0) return 'No round was finished.';
  return paragraphs(
    revealedTrigger === null
      ? `-# Those were the roles of round ${round}.`
      : roundResult(round, at(results, round - 1), revealedTrigger, info),
    lines('**Whoever won the most rounds wins.**', ...scoreLines(view, info)),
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
        `-# **${counted(won, 'round')}:** ${listed(seats.filter((seat) => wonBy(seat) === won).map(nameOf))}`,
    );
}
