import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../engine/time.ts';
import { accountOf, diariesOf, requireFinished } from '../account.ts';
import type { Context } from '../action.ts';
import { type ExportFormat, exportGame } from '../export.ts';
import { recapScreen, timelineScreen } from '../screens/recap.ts';
import { layOutRecap, type RecapPages } from '../screens/recap-pages.ts';
import type { SlowScreen } from '../screens/screen.ts';
import type { Table } from '../table.ts';

/**
 * A page's number depends on all before it, so a recap is laid out whole, and kept while it is
 * being read. `/me forget` changes a finished game by replacing its table, and so its key here.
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

function finishedTable(context: Context, gameId: string): Table {
  const table = context.current(gameId);
  requireFinished(table);
  return table;
}

function pagesOf({ stored }: Context, table: Table): Promise<RecapPages> {
  return laidOut.forceFetch(table, { context: stored });
}

export function recap(context: Context, gameId: string, turnedTo?: number): SlowScreen {
  const table = finishedTable(context, gameId);
  return async () => recapScreen(table, await pagesOf(context, table), turnedTo);
}

export function recapTimeline(context: Context, gameId: string): SlowScreen {
  const table = finishedTable(context, gameId);
  return async () => {
    const pages = await pagesOf(context, table);
    return pages.appended > 0 ? timelineScreen(table, pages) : recapScreen(table, pages);
  };
}

export function exportOf(context: Context, gameId: string, format: ExportFormat): SlowScreen {
  const table = finishedTable(context, gameId);
  return async () => {
    const file = await exportGame(table, await accountOf(context.stored.records, table), format);
    return { text: 'Here is the whole game.', file };
  };
}
