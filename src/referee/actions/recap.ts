import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../engine/time.ts';
import { accountOf, diariesOf, requireFinished } from '../account.ts';
import type { Context } from '../action.ts';
import { hasCardAfterTheEnd } from '../afterwards.ts';
import { moderates, requireReader } from '../authority.ts';
import { removeWordsButton } from '../erasing/remove-words.ts';
import { type ExportFormat, exportGame } from '../export.ts';
import type { Request } from '../request.ts';
import { type Button, button } from '../screens/controls.ts';
import { recapScreen, timelineScreen } from '../screens/recap.ts';
import { layOutRecap, type RecapPages } from '../screens/recap-pages.ts';
import type { SlowScreen } from '../screens/screen.ts';
import type { Table } from '../table.ts';

/**
 * A page's number depends on all before it, so a recap is laid out whole, and kept while it is
 * being read. Erasing changes a finished game by replacing its table, and so its key here.
 */
const laidOut = new LRUCache<Table, RecapPages, Context['stored']>({
  max: 20,
  maxSize: 20_000_000,
  sizeCalculation: ({ pages }) => pages.reduce((characters, page) => characters + page.length, 0),
  ttl: 10 * MINUTE,
  ttlAutopurge: true,
  // One that a crowd of others pushes out meanwhile is still wanted by its reader.
  ignoreFetchAbort: true,
  fetchMethod: async (table, _, { context: { records, messages } }) =>
    layOutRecap(table, await accountOf(records, table), await diariesOf(messages, table)),
});

function finishedTable(context: Context, request: Request, gameId: string): Table {
  const table = context.current(gameId);
  requireFinished(table);
  requireReader(table, request);
  return table;
}

function pagesOf({ stored }: Context, table: Table): Promise<RecapPages> {
  return laidOut.forceFetch(table, { context: stored });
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
): SlowScreen {
  const table = finishedTable(context, request, gameId);
  const own = ownButtons(request, table);
  return async () => recapScreen(table, await pagesOf(context, table), own, turnedTo);
}

export function recapTimeline(context: Context, request: Request, gameId: string): SlowScreen {
  const table = finishedTable(context, request, gameId);
  return async () => {
    const pages = await pagesOf(context, table);
    return pages.appended > 0 ? timelineScreen(table, pages) : recapScreen(table, pages, []);
  };
}

export function exportOf(
  context: Context,
  request: Request,
  gameId: string,
  format: ExportFormat,
): SlowScreen {
  const table = finishedTable(context, request, gameId);
  return async () => {
    const file = await exportGame(table, await accountOf(context.stored.records, table), format);
    return { text: 'Here is the whole game.', file };
  };
}
