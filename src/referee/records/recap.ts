import { LRUCache } from 'lru-cache';
import { at } from '../../engine/seats.ts';
import { counted, lines } from '../../engine/text/text.ts';
import { MINUTE } from '../../engine/time/time.ts';
import type { Context } from '../table/action.ts';
import { moderates, requireReader } from '../table/authority.ts';
import type { Request } from '../table/request.ts';
import { type Button, button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import type { Table } from '../table/table.ts';
import { accountOf, diariesOf, requireFinished } from './account.ts';
import { hasCardAfterTheEnd } from './afterwards.ts';
import { chapterMenus } from './chapter-menus.ts';
import { type ExportFormat, exportGame } from './export.ts';
import { layOutRecap, type RecapPages } from './recap-pages.ts';

/**
 * Page numbers depend on all earlier pages, so a recap is laid out whole and cached. The key is the
 * `Table` object, which an erasure replaces, so the recap is then laid out again.
 */
const laidOut = new LRUCache<Table, RecapPages, Context['stored']>({
  max: 20,
  ttl: 10 * MINUTE,
  ttlAutopurge: true,
  memoMethod: (table, _, { context: { records, messages } }) =>
    layOutRecap(table, accountOf(records, table), diariesOf(messages, table)),
});

function finishedTable(context: Context, request: Request, gameId: string): Table {
  const table = context.current(gameId);
  requireFinished(table);
  requireReader(table, request);
  return table;
}

function pagesOf({ stored }: Context, table: Table): RecapPages {
  return laidOut.memo(table, { context: stored });
}

function ownButtons(request: Request, table: Table): Button[] {
  const hasCard = hasCardAfterTheEnd(table, request.person.id) && table.wakeAt !== null;
  return [
    ...(hasCard ? [button('My card', table.id, 'card')] : []),
    ...(moderates(table, request) ? [removeWordsButton(table)] : []),
  ];
}

export function recap(
  context: Context,
  request: Request,
  gameId: string,
  turnedTo?: number,
): Screen {
  const table = finishedTable(context, request, gameId);
  return recapScreen(table, pagesOf(context, table), ownButtons(request, table), turnedTo);
}

export function recapTimeline(context: Context, request: Request, gameId: string): Screen {
  const table = finishedTable(context, request, gameId);
  const pages = pagesOf(context, table);
  return pages.appended > 0 ? timelineScreen(table, pages) : recapScreen(table, pages, []);
}

export function exportOf(
  context: Context,
  request: Request,
  gameId: string,
  format: ExportFormat,
): Screen {
  const table = finishedTable(context, request, gameId);
  const file = exportGame(table, accountOf(context.stored.records, table), format);
  return { text: 'Here is the whole game.', file };
}

/** `own` are the buttons that only this reader has. */
function recapScreen(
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

/** The timeline is sent only on request, since so many pictures would bury the recap's opening. */
function timelineScreen({ id: gameId, game }: Table, { appended }: RecapPages): Screen {
  return {
    colour: game.wording.colour,
    text: `The timeline follows, in ${counted(appended, 'picture')}.`,
    picture: { gameId, appendix: true },
  };
}

export function removeWordsButton({ id }: Table): Button {
  return button('Remove words', id, 'remove-words');
}
