import { paragraphs } from '../../engine/text/text.ts';
import type { Context, Decision } from '../table/action.ts';
import { hostsImpartially } from '../table/authority.ts';
import { requireRightPlace } from '../table/lookup.ts';
import type { Request } from '../table/request.ts';
import { notInPlay, seatOf } from '../table/table.ts';
import { boardScreen } from './board.ts';

/** The board, privately. */
export function status(context: Context, request: Request, gameId: string): Decision {
  const table = context.current(gameId);
  if (seatOf(table, request.person.id) === null)
    requireRightPlace(context, request, gameId, 'channel');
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
      board.text,
      isOnlookingHost && table.game.progress(table.state),
      table.blocked !== null &&
        '⚠️ I could not post in this channel. Once that is mended, use `/host resume`.',
    ),
  };
  // `check` has the courier make sure that the public board is still there.
  const check = { type: 'request-board', gameId, request: 'check' } as const;
  return { reply, effects: [check], replyIfUnsaved: reply };
}
