import type { SeatRole } from '../../engine/contract/outcome.ts';
import type { TableInfo } from '../../engine/contract/table-info.ts';
import { headlineText, roleWithMarks, type Terms } from '../../engine/contract/terms.ts';
import { counted, escapeMarkdown, lines, named, paragraphs } from '../../engine/text/text.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { infoOf, publicView, type Table, titleOf } from '../table/table.ts';
import type { Ending, Evening } from './stored.ts';

/** One line a seat: name, role, then any marks. */
export function roleLines(roles: readonly SeatRole[], info: TableInfo, terms: Terms): string[] {
  return roles.map((held) => `${info.name(held.seat)}: ${roleWithMarks(terms, held)}`);
}

/** The score of a longer evening is cut short, so that the result stays one message. */
const SCORES_SHOWN = 14;

function endingAt({ details }: Table): Ending {
  const { ending } = details.play;
  if (ending === null) throw new Error('The game has not ended');
  return ending;
}

export function headlineOf(table: Table): string {
  return headlineText(table.game.wording.terms, endingAt(table).headline);
}

/** A short message that pings for a long game's result, which is itself too long for a lock screen. */
export function resultCall(table: Table): string {
  return `🏁 **${headlineOf(table)}.** ${titleOf(table)} is over.`;
}

/** The last public message of a game that has just ended. */
export function resultScreen(table: Table): Screen {
  const { id, game } = table;
  const { winners, secrets } = endingAt(table);
  const info = infoOf(table);
  const view = publicView(table);
  const roles = game.wording.endingTellsRoles(view)
    ? []
    : roleLines(secrets.roles, info, game.wording.terms);
  const isLive = !game.season;
  return {
    text: paragraphs(
      lines(
        `# ${headlineOf(table)}`,
        winners !== null && winners.length > 0 && `🏆 ${named(winners, info)}`,
        game.wording.ending(view, info),
      ),
      roles.length > 0 && lines('**The roles**', ...roles),
    ),
    picture: game.illustrator && { gameId: id },
    buttons: [
      { ...button('Play again', id, 'play-again'), tone: 'main' },
      ...(isLive ? [button('Switch game', id, 'switch-game')] : []),
      button('Recap', id, 'recap'),
    ],
    footer: isLive ? eveningScore(table.details.play.evening) : undefined,
  };
}

/** This is the result's footer, which raises its buttons above where the last board's buttons stood. */
function eveningScore({ games, scores }: Evening): string {
  const ranked = scores.toSorted((a, b) => b.won - a.won || a.played - b.played);
  const rounds = scores.some(({ played }) => played > games) ? ' and each round counted' : '';
  return lines(
    `**The evening so far**${games > 0 ? `, after ${counted(games, 'game')} with a result${rounds}` : ''}`,
    ...ranked
      .slice(0, SCORES_SHOWN)
      .map(
        ({ name, won, played }) =>
          `${escapeMarkdown(name)}: ${played === 0 ? 'no result yet' : `won ${won} of ${played}`}`,
      ),
    '-# **Play again** and **Switch game** keep this table together, and rotate in whoever waits.',
  );
}
