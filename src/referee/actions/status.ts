import { paragraphs } from '../../engine/text.ts';
import type { Context, Decision } from '../action.ts';
import { hasStake, needsMotion } from '../authority.ts';
import { requireRightPlace } from '../lookup.ts';
import { timedMotion } from '../motion.ts';
import type { Request } from '../request.ts';
import { boardScreen } from '../screens/board.ts';
import { motionButtons } from '../screens/motion.ts';
import { notInPlay, seatOf } from '../table.ts';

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
    !hasStake(table, request.person.id) &&
    !needsMotion(table, request);
  const motion = timedMotion(table);
  const reply = {
    ...board,
    topButtons: [...(board.topButtons ?? []), ...(motion ? motionButtons(table, motion) : [])],
    // A lobby's buttons work only in its channel.
    buttons: table.status === 'lobby' && table.channelId !== request.channelId ? [] : board.buttons,
    text: paragraphs(
      board.text,
      isOnlookingHost && table.game.progress(table.state),
      table.blocked !== null &&
        '⚠️ I could not post in this channel. Once that is mended, use `/host resume`.',
    ),
  };
  // The courier makes sure that the public board is still there.
  const check = { type: 'request-board', gameId, request: 'check' } as const;
  return { reply, effects: [check], replyIfUnsaved: reply };
}
