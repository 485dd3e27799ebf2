import { LRUCache } from 'lru-cache';
import { at } from '../../engine/seats.ts';
import { lines } from '../../engine/text/text.ts';
import { MINUTE } from '../../engine/time/time.ts';
import { inLanguage, perLanguage, say } from '../../engine/words/say.ts';
import type { Context } from '../table/action.ts';
import { moderates, requireReader } from '../table/authority.ts';
import { neverOffered } from '../table/press.ts';
import type { Request } from '../table/request.ts';
import { type Button, button, pageButton } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import type { Table } from '../table/table.ts';
import { accountOf, diariesOf, requireFinished } from './account.ts';
import { hasCardAfterTheEnd } from './afterwards.ts';
import { chapterMenus } from './chapter-menus.ts';
import { type ExportFormat, exportGame } from './export.ts';
import { layOutRecap, type RecapPages } from './recap-pages.ts';

/** Both count from 0. A number that is too high means the last. */
interface RecapPlace {
  readonly page: number;
  readonly part: number;
}

const LAST_PART = 999;

/**
 * Cached, so that turning a page does not read the whole game again. The key is the `Table` object,
 * which an erasure replaces, so the recap is then laid out again.
 */
const laidOut = new LRUCache<Table, () => RecapPages, Context['stored']>({
  max: 20,
  ttl: 10 * MINUTE,
  ttlAutopurge: true,
  memoMethod: (table, _, { context: { records, messages } }) =>
    perLanguage(() => layOutRecap(table, accountOf(records, table), diariesOf(messages, table))),
});

function finishedTable(context: Context, request: Request, gameId: string): Table {
  const table = context.current(gameId);
  requireFinished(table);
  requireReader(table, request);
  return table;
}

function pagesOf({ stored }: Context, table: Table): RecapPages {
  return laidOut.memo(table, { context: stored })();
}

function ownButtons(request: Request, table: Table): Button[] {
  const hasCard = hasCardAfterTheEnd(table, request.person.id);
  return [
    ...(hasCard ? [button(say('board-button-my-card'), table.id, 'card')] : []),
    ...(moderates(table, request) ? [removeWordsButton(table)] : []),
  ];
}

export function recap(
  context: Context,
  request: Request,
  gameId: string,
  turnedTo: RecapPlace = { page: 0, part: 0 },
): Screen {
  const table = finishedTable(context, request, gameId);
  return recapScreen(table, pagesOf(context, table), ownButtons(request, table), turnedTo);
}

export function recapTimeline(context: Context, request: Request, gameId: string): Screen {
  const table = finishedTable(context, request, gameId);
  if (!table.game.illustrator) throw neverOffered();
  return timelineScreen(table, pagesOf(context, table));
}

export function exportOf(
  context: Context,
  request: Request,
  gameId: string,
  format: ExportFormat,
): Screen {
  const table = finishedTable(context, request, gameId);
  const file = inLanguage('en', () =>
    exportGame(table, accountOf(context.stored.records, table), format),
  );
  return { text: say('export-ready'), file };
}

/** `own` are the buttons that only this reader has. */
function recapScreen(
  table: Table,
  recap: RecapPages,
  own: readonly Button[],
  turnedTo: RecapPlace,
): Screen {
  const { id: gameId, game } = table;
  const { pages, chapters } = recap;
  const lastPage = pages.length - 1;
  const page = Math.min(turnedTo.page, lastPage);
  const parts = at(pages, page)();
  const part = Math.min(turnedTo.part, parts.length - 1);
  const hasMoreParts = part < parts.length - 1;
  const goesOn = hasMoreParts || page < lastPage;

  const turn = (way: 'previous' | 'next' | 'last', leads: boolean, to: RecapPlace): Button =>
    pageButton(
      leads,
      say(`button-${way}`),
      gameId,
      'chapter',
      String(to.page),
      way,
      String(to.part),
    );
  const previous =
    part > 0 ? { page, part: part - 1 } : { page: Math.max(0, page - 1), part: LAST_PART };
  const next = hasMoreParts ? { page, part: part + 1 } : { page: page + 1, part: 0 };
  const numbers = { number: page + 1, count: pages.length };
  const place =
    parts.length > 1
      ? say('page-and-part-of', { ...numbers, part: part + 1, parts: parts.length })
      : say('page-of', numbers);
  return {
    colour: game.wording.colour,
    text: lines(at(parts, part), `-# ${place}`),
    topButtons: [
      turn('previous', page > 0, previous),
      turn('next', goesOn, next),
      turn('last', goesOn, { page: lastPage, part: LAST_PART }),
    ],
    menus: chapterMenus(gameId, chapters, page),
    buttons: [
      button(say('button-export-csv'), gameId, 'export', 'csv'),
      button(say('button-export-json'), gameId, 'export', 'json'),
      ...(game.illustrator ? [button(say('button-timeline'), gameId, 'recap', 'timeline')] : []),
      ...own,
    ],
  };
}

/** Pictures are sent only on request, since they would push the recap's opening off the screen. */
function timelineScreen({ id: gameId, game }: Table, { appended }: RecapPages): Screen {
  return {
    colour: game.wording.colour,
    text: appended > 0 ? say('drawing-timelines', { count: appended }) : say('drawing-timeline'),
    picture: appended > 0 ? { gameId, appendix: true } : { gameId },
  };
}

export function removeWordsButton({ id }: Table): Button {
  return button(say('button-remove-words'), id, 'remove-words');
}
