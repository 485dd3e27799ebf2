import type { TableInfo } from '../../../engine/contract/table-info.ts';
import { at, type Seat } from '../../../engine/seats.ts';
import { escapeMarkdown, lines, listed, paragraphs } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { sideOf, winnerOf } from '../endings.ts';
import type { RoundResult } from '../state.ts';
import type { View } from '../view.ts';
import { describeEnding, headlineOf } from './terms.ts';

export function roundResult(
  round: number,
  result: RoundResult,
  trigger: string,
  info: TableInfo,
): string {
  return lines(
    `### ${say('labelled', { label: roundHeading(round), value: headlineOf(result) })}`,
    describeEnding(result.ending),
    say('after-hours-roles-were', {
      detective: info.name(result.detective),
      leader: info.name(result.leader),
    }),
    say('after-hours-trigger-was', { trigger: escapeMarkdown(trigger) }),
  );
}

export function roundHeading(number: number): string {
  return say('numbered-turn', { unit: say('after-hours-turn-name'), number });
}
export function ending(view: View, info: TableInfo): string {
  const { results, round, revealedTrigger } = view;
  if (results.length === 0) return say('after-hours-none-finished');
  return paragraphs(
    revealedTrigger === null
      ? say('after-hours-roles-of-round', { round })
      : roundResult(round, at(results, round - 1), revealedTrigger, info),
    lines(say('after-hours-most-rounds-win'), ...scoreLines(view, info)),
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
    players.includes(seat)
      ? info.name(seat)
      : say('name-with-note', { name: info.name(seat), note: say('after-hours-mark-left') });
  return [...new Set(seats.map(wonBy))]
    .sort((a, b) => b - a)
    .map((won) =>
      say('after-hours-score-line', {
        count: won,
        names: listed(seats.filter((seat) => wonBy(seat) === won).map(nameOf)),
      }),
    );
}
