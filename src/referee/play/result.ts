import type { SeatRole } from '../../engine/contract/outcome.ts';
import type { TableInfo } from '../../engine/contract/table-info.ts';
import { headlineText, roleName, roleWithMarks, type Terms } from '../../engine/contract/terms.ts';
import { groupBy } from '../../engine/lists.ts';
import type { Seat } from '../../engine/seats.ts';
import { escapeMarkdown, lines, named, paragraphs } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { infoOf, publicView, type Table, titleOf } from '../table/table.ts';
import type { Ending, Evening } from './stored.ts';

/** One line a seat: name, role, then any marks. */
export function roleLines(roles: readonly SeatRole[], info: TableInfo, terms: Terms): string[] {
  return roles.map((held) =>
    say('labelled', { label: info.name(held.seat), value: roleWithMarks(terms, held) }),
  );
}

/** With more players than this, the roles run on in small print, so that a phone shows them all. */
const MOST_IN_LARGE_PRINT = 15;

/** Each role with all who had it, the rarest first. */
export function rolesGrouped(roles: readonly SeatRole[], info: TableInfo, terms: Terms): string {
  const groups = [...groupBy(roles, (held) => roleName(terms, held))]
    .sort(([, one], [, other]) => one.length - other.length)
    .map(([role, holders]) =>
      say('bold-labelled', {
        label: role,
        value: named(
          holders.map(({ seat }) => seat),
          info,
        ),
      }),
    );
  return roles.length > MOST_IN_LARGE_PRINT ? `-# ${groups.join(' · ')}` : lines(...groups);
}

/** The score of a longer evening is cut short, so that the result fits a phone. */
const SCORES_SHOWN = 14;
const WINNERS_NAMED = 6;

function endingAt({ details }: Table): Ending {
  const { ending } = details.play;
  if (ending === null) throw new Error('The game has not ended');
  return ending;
}

export function headlineOf(table: Table): string {
  return headlineText(table.game.wording.terms(), endingAt(table).headline);
}

/** A short message that pings for a long game's result, which is itself too long for a lock screen. */
export function resultCall(table: Table): string {
  return say('result-call', { headline: headlineOf(table), title: titleOf(table) });
}

/** Whether this seat won, or null if it neither won nor lost. */
export function verdictFor(table: Table, seat: Seat): string | null {
  const { winners, headline } = endingAt(table);
  if (!winners?.length) return null;
  if (winners.includes(seat)) return say('you-won');
  return table.game.wording.terms().hasLosers?.(headline) === false ? null : say('you-lost');
}

/** The last public message of a game that has just ended. A chat opens at its bottom, so the winners come last. */
export function resultScreen(table: Table): Screen {
  const { id, game } = table;
  const { winners, secrets } = endingAt(table);
  const info = infoOf(table);
  const view = publicView(table);
  const isLive = !game.season;
  return {
    text: paragraphs(
      !game.wording.endingTellsRoles(view) &&
        rolesGrouped(secrets.roles, info, game.wording.terms()),
      game.wording.ending(view, info),
      eveningScore(table.details.play.evening),
      lines(`## ${headlineOf(table)}`, winnersLine(winners ?? [], info)),
    ),
    picture: game.illustrator && { gameId: id },
    buttons: [
      button(say('board-button-my-card'), id, 'card'),
      button(say('board-button-recap'), id, 'recap'),
      { ...button(say('board-button-play-again'), id, 'play-again'), tone: 'main' },
      ...(isLive ? [button(say('board-button-switch-game'), id, 'switch-game')] : []),
    ],
  };
}

function winnersLine(winners: readonly Seat[], info: TableInfo): string | false {
  if (winners.length > WINNERS_NAMED) return say('many-won', { count: winners.length });
  return (
    winners.length > 0 && say('well-played', { names: named(winners, info), count: winners.length })
  );
}

/** After the first game, it would only repeat that game's result. */
function eveningScore({ games, scores }: Evening): string | false {
  if (games < 2) return false;
  const entries = scores
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.won - a.won || a.played - b.played)
    .slice(0, SCORES_SHOWN)
    .map(({ name, won, played }) =>
      say('evening-entry', { name: escapeMarkdown(name), won, played }),
    );
  return say('evening-score', { games, scores: entries.join(' · ') });
}
