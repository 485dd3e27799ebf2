import { at } from '../../engine/seats.ts';
import { counted, lines } from '../../engine/text.ts';
import type { Table } from '../table.ts';
import { chapterMenus } from './chapter-menus.ts';
import { type Button, button } from './controls.ts';
import type { RecapPages } from './recap-pages.ts';
import type { Screen } from './screen.ts';

/** `own` are the buttons that only this reader has. */
export function recapScreen(
  table: Table,
  recap: RecapPages,
  own: readonly Button[],
  turnedTo?: number,
): Screen {
  const { id: gameId, game } = table;
  const { pages, chapters, appended } = recap;
  const page = Math.min(turnedTo ?? 0, pages.length - 1);

  const turnTo = (label: string, to: number): Button =>
    button(label, gameId, 'chapter', String(to), label.toLowerCase());
  return {
    colour: game.wording.colour,
    text: lines(at(pages, page), `-# Page ${page + 1} of ${pages.length}`),
    picture: turnedTo === undefined && game.illustrator ? { gameId } : undefined,
    menus: chapterMenus(gameId, chapters, page),
    buttons: [
      ...(page > 0 ? [turnTo('Previous', page - 1)] : []),
      ...(page < pages.length - 1 ? [turnTo('Next', page + 1)] : []),
      ...(page < pages.length - 2 ? [turnTo('Last', pages.length - 1)] : []),
      ...(page === 0 && appended > 0 ? [button('Timeline', gameId, 'recap', 'timeline')] : []),
      button('Export CSV', gameId, 'export', 'csv'),
      button('Export JSON', gameId, 'export', 'json'),
      ...own,
    ],
  };
}

/** It has to be asked for, since so many pictures would bury the recap's opening. */
export function timelineScreen({ id: gameId, game }: Table, { appended }: RecapPages): Screen {
  return {
    colour: game.wording.colour,
    text: `The timeline follows, in ${counted(appended, 'picture')}.`,
    picture: { gameId, appendix: true },
  };
}
