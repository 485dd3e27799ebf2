import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../engine/time.ts';
import { accountOf, diariesOf } from '../account.ts';
import type { Context } from '../action.ts';
import { type ExportFormat, exportGame } from '../export.ts';
import { recapScreen, timelineScreen } from '../screens/recap.ts';
import { layOutRecap, type RecapPages } from '../screens/recap-pages.ts';
import type { Screen } from '../screens/screen.ts';
import type { Table } from '../table.ts';

/**
 * A page's number depends on all before it, so a recap is laid out whole, and kept while it is
 * being read. `/me forget` changes a finished game by replacing its table, and so its key here.
 */
const laidOut = new LRUCache<Table, RecapPages>({
  max: 20,
  maxSize: 20_000_000,
  sizeCalculation: ({ pages }) => pages.reduce((characters, page) => characters + page.length, 0),
  ttl: 10 * MINUTE,
  ttlAutopurge: true,
});

export function recap(context: Context, gameId: string, turnedTo?: number): Screen {
  const table = context.current(gameId);
  return recapScreen(table, pagesOf(context, table), turnedTo);
}

export function recapTimeline(context: Context, gameId: string): Screen {
  const table = context.current(gameId);
  const pages = pagesOf(context, table);
  return pages.appended > 0 ? timelineScreen(table, pages) : recapScreen(table, pages);
}

function pagesOf({ stored: { records, messages } }: Context, table: Table): RecapPages {
  const kept = laidOut.get(table);
  if (kept) return kept;
  const pages = layOutRecap(table, accountOf(records, table), diariesOf(messages, table));
  laidOut.set(table, pages);
  return pages;
}

export function exportOf(context: Context, gameId: string, format: ExportFormat): Screen {
  const table = context.current(gameId);
  const file = exportGame(table, accountOf(context.stored.records, table), format);
  return { text: 'Here is the whole game.', file };
}
