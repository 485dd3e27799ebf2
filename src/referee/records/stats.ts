import type { AnyGame } from '../../engine/contract/game.ts';
import { headlineText, nameOf } from '../../engine/contract/terms.ts';
import { commaSeparated, lines, paragraphs, timestamp } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { SideRecord } from '../../store/records.ts';
import { button, NO_GAME } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { bold, fullTitleOf, hadPracticePlayers, type Table } from '../table/table.ts';

/** A finished game in one line of `/history`. */
export function summary(table: Table | undefined): string {
  const ending = table?.details.play.ending;
  if (!table || !ending) return say('history-unreadable');
  const { game, details, statusAt } = table;
  const about = [
    say('players', { count: details.players.length }),
    ...(hadPracticePlayers(table) ? [say('history-practice')] : []),
    timestamp(statusAt, 'D'),
  ];
  return say('history-entry', {
    title: fullTitleOf(table),
    headline: headlineText(game.wording.terms(), ending.headline),
    about: commaSeparated(about),
  });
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
      .map(({ label, won, played }) => `- ${say('won-of', { name: label, won, played })}`);
    return sides.length === 0 ? [] : [lines(`**${game.title()}**`, ...sides)];
  });
  return {
    text: paragraphs(
      say('stats-of', { name: bold(name) }),
      ...(sections.length > 0 ? sections : [say('stats-empty')]),
      `-# ${say('stats-what-counts')}`,
    ),
    buttons: [button(say('button-server-table'), NO_GAME, 'standings')],
  };
}
