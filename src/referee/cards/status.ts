import { paragraphs } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { everybodyInLobby } from '../lobby/screen.ts';
import type { Context, Decision } from '../table/action.ts';
import { hostsImpartially } from '../table/authority.ts';
import { requireRightPlace } from '../table/lookup.ts';
import { neverOffered } from '../table/press.ts';
import type { Request } from '../table/request.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  infoOf,
  notInPlay,
  publicView,
  requireStatus,
  seatOf,
  type Table,
} from '../table/table.ts';
import { boardScreen } from './board.ts';

/** A player may look from anywhere, and anybody else only in the game's channel. */
function tableInSight(context: Context, request: Request, gameId: string): Table {
  const table = context.current(gameId);
  if (seatOf(table, request.person.id) === null)
    requireRightPlace(context, request, gameId, 'channel');
  return table;
}

function playersText(table: Table): string | undefined {
  return table.game.wording.players?.(publicView(table), infoOf(table));
}

export function playersScreen(context: Context, request: Request, gameId: string): Screen {
  const table = tableInSight(context, request, gameId);
  requireStatus(table, 'lobby', 'running');
  const text = table.status === 'lobby' ? everybodyInLobby(table) : playersText(table);
  if (text === undefined) throw neverOffered();
  return { colour: table.game.wording.colour, text };
}

/** The board, privately, below what it leaves to `Players`. */
export function status(context: Context, request: Request, gameId: string): Decision {
  const table = tableInSight(context, request, gameId);
  const board = boardScreen(table);
  if (!board) throw notInPlay(table.status);

  const isOnlookingHost =
    table.status === 'running' &&
    table.hostId === request.person.id &&
    hostsImpartially(table, request);
  const reply = {
    ...board,
    // A lobby's buttons work only in its channel.
    ...(table.status === 'lobby' &&
      table.channelId !== request.channelId && { topButtons: [], buttons: [] }),
    text: paragraphs(
      table.status === 'running' && playersText(table),
      board.text,
      isOnlookingHost && table.game.progress(table.state),
      table.blocked !== null && say('status-blocked'),
    ),
  };
  // `check` has the courier make sure that the public board is still there.
  const check = { type: 'request-board', gameId, request: 'check' } as const;
  return { reply, effects: [check], replyIfUnsaved: reply };
}
