import type { SeatRole } from '../../engine/outcome.ts';
import type { TableInfo } from '../../engine/table-info.ts';
import { headlineText, roleWithMarks, type Terms } from '../../engine/terms.ts';
import { lines, paragraphs } from '../../engine/text.ts';
import { infoOf, publicView, type Table } from '../table.ts';
import { button } from './controls.ts';
import type { Screen } from './screen.ts';

/** One line a seat: name, role, then any marks. */
export function roleLines(roles: readonly SeatRole[], info: TableInfo, terms: Terms): string[] {
  return roles.map((held) => `${info.name(held.seat)}: ${roleWithMarks(terms, held)}`);
}

/** The last public message of a game that has just ended. */
export function resultScreen(table: Table): Screen {
  const { id, game, details } = table;
  if (details.ending === null) throw new Error('The game has not ended');
  const info = infoOf(table);
  const { terms } = game.wording;
  const headline = headlineText(terms, details.ending.headline);
  const roles = roleLines(details.ending.secrets.roles, info, terms);
  return {
    text: paragraphs(
      lines(`# ${headline}`, game.wording.ending(publicView(table), info)),
      roles.length > 0 && lines('**The roles**', ...roles),
    ),
    picture: game.illustrator && { gameId: id },
    buttons: [
      { ...button('Play again', id, 'play-again'), tone: 'main' },
      button('Recap', id, 'recap'),
    ],
  };
}

/** What `/reveal` shows a moderator. */
export function secretsScreen(table: Table): Screen {
  const { game, state } = table;
  const info = infoOf(table);
  const { roles, facts } = game.secrets(state);
  return {
    colour: game.wording.colour,
    text: paragraphs(
      lines('### For your eyes only', ...roleLines(roles, info, game.wording.terms)),
      lines(...facts.map((fact) => game.wording.fact(fact, info))),
    ),
  };
}
