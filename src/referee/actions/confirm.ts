import type { Context, Decision } from '../action.ts';
import { forget } from '../erasing/forget.ts';
import { removeWords } from '../erasing/remove-words.ts';
import type { PendingAction } from '../pending-actions.ts';
import type { Request } from '../request.ts';
import { pendingAction } from './ask.ts';
import { end } from './end.ts';
import { start } from './lobby.ts';
import { confirmMove } from './moves.ts';
import { giveOrder } from './orders.ts';
import { reschedule } from './reschedule.ts';
import { reset } from './reset.ts';
import { revealToMe, revealToTable } from './reveal.ts';
import { leaveGame, unseat } from './seats.ts';

/** The question is used up with the change that it causes. */
export function confirm(context: Context, request: Request, questionId: string): Decision {
  const { reply, effects } = carryOut(
    context,
    request,
    pendingAction(context, request, questionId),
  );
  return { reply, effects: [...effects, { type: 'remove-confirmation', id: questionId }] };
}

/** Each makes all of its checks again, since the game may have changed meanwhile. */
function carryOut(context: Context, request: Request, pending: PendingAction): Decision {
  switch (pending.name) {
    case 'move':
      return confirmMove(context, request, pending);
    case 'order':
      return giveOrder(context, request, pending);
    case 'unseat':
      return unseat(context, request, pending.gameId, pending.player);
    case 'end':
      return end(context, request, pending.gameId, pending.isLobby);
    case 'reschedule':
      return reschedule(context, request, pending);
    case 'start':
      return start(context, request, pending.gameId, { isConfirmed: true });
    case 'leave':
      return leaveGame(context, request, pending.gameId);
    case 'reveal-to-me':
      return revealToMe(context, request, pending.gameId, pending.seat);
    case 'reveal-to-table':
      return revealToTable(context, request, pending.gameId);
    case 'reset':
      return reset(context, request, pending.gameId);
    case 'remove-words':
      return removeWords(context, request, pending.gameId, pending.userId);
    case 'forget':
      return forget(context, request);
  }
}
