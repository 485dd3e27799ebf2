import type { AnyGame } from '../../engine/contract/game.ts';
import { headlineText, nameOf } from '../../engine/contract/terms.ts';
import { counted, lines, paragraphs, timestamp } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { SideRecord } from '../../store/records.ts';
import { button, NO_GAME } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { bold, fullTitleOf, hadPracticePlayers, type Table } from '../table/table.ts';

export const WHAT_COUNTS =
  'Each round of a match counts as one game. Games with practice players or without a result do not count.';
export const NOTHING_COUNTS = 'There are no games to count yet.';

/** A finished game in one line of `/history`. */
export function summary(table: Table | undefined): string {
  const ending = table?.details.play.ending;
  if (!table || !ending) return 'A game that I can no longer read';
  const { game, details, statusAt } = table;
  const about = [
    counted(details.players.length, 'player'),
    ...(hadPracticePlayers(table) ? ['practice'] : []),
    timestamp(statusAt, 'D'),
  ];
  return `**${fullTitleOf(table)}**: ${headlineText(game.wording.terms(), ending.headline)} (${about.join(', ')})`;
}

export function statsScreen(
  games: readonly AnyGame[],
  name: string,
  records: readonly SideRecord[],
): Screen {
  const sections = games.flatMap((game) => {
    const sides = records
      .filter(({ kind }) => kind === game.id)
      .map((record) => ({ ...record, label: nameOf(game.wording.terms().sides, record.side) }))
      .sort((a, b) => a.label.localeCompare(b.label))
      .map(({ label, won, played }) => `- ${label}: won ${won} of ${played}`);
    return sides.length === 0 ? [] : [lines(`**${game.title()}**`, ...sides)];
  });
  return {
    text: paragraphs(
      `The record of ${bold(name)} in this server`,
      ...(sections.length > 0 ? sections : [NOTHING_COUNTS]),
      `-# ${WHAT_COUNTS}`,
    ),
    buttons: [button(say('button-server-table'), NO_GAME, 'standings')],
  };
}
