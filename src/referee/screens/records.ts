import type { AnyGame } from '../../engine/game.ts';
import { headlineText, nameOf } from '../../engine/terms.ts';
import { counted, lines, paragraphs, timestamp } from '../../engine/text.ts';
import type { SideRecord } from '../../store/records.ts';
import { bold, hadPracticePlayers, type Table } from '../table.ts';
import type { Screen } from './screen.ts';

/** A finished game in one line of `/history`. */
export function summary(table: Table | undefined): string {
  const ending = table?.details.ending;
  if (!table || !ending) return 'A game whose record is damaged';
  const { game, details, statusAt } = table;
  const practice = hadPracticePlayers(table) ? ', practice' : '';
  return (
    `**${game.title}**: ${headlineText(game.wording.terms, ending.headline)} ` +
    `(${counted(details.players.length, 'player')}${practice}, ${timestamp(statusAt, 'D')})`
  );
}

export function statsScreen(
  games: readonly AnyGame[],
  name: string,
  records: readonly SideRecord[],
): Screen {
  const sections = games.flatMap((game) => {
    const sides = records
      .filter(({ kind }) => kind === game.id)
      .map((record) => ({ ...record, label: nameOf(game.wording.terms.sides, record.side) }))
      .sort((a, b) => a.label.localeCompare(b.label))
      .map(({ label, won, played }) => `- ${label}: won ${won} of ${played}`);
    return sides.length === 0 ? [] : [lines(`**${game.title}**`, ...sides)];
  });
  return {
    text: paragraphs(
      `The record of ${bold(name)} in this server`,
      ...(sections.length > 0 ? sections : ['No finished game counts yet.']),
      '-# Each round of a match counts once. Games that had practice players or stopped undecided do not count.',
    ),
  };
}
