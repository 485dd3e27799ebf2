import { say, speaking } from '../../engine/words/say.ts';
import { confirmMove } from '../cards/moves.ts';
import { end } from '../hosting/end.ts';
import { giveOrder } from '../hosting/orders.ts';
import { reschedule } from '../hosting/reschedule.ts';
import { reset } from '../hosting/reset.ts';
import { revealToMe, revealToTable } from '../hosting/reveal.ts';
import { unseat } from '../hosting/unseat.ts';
import { start } from '../lobby/start.ts';
import { leaveGame } from '../seating/leave.ts';
import { type Context, type Decision, decision } from '../table/action.ts';
import { pendingAction } from '../table/ask.ts';
import { languagesFor } from '../table/languages.ts';
import type { PendingAction } from '../table/pending-actions.ts';
import { askAboutDoubleTap, neverOffered, type Press } from '../table/press.ts';
import type { Request } from '../table/request.ts';
import { forget } from '../upkeep/forget.ts';
import { removeWords } from '../upkeep/remove-words.ts';

/** The question is deleted in the same commit as the change, so that it can be confirmed only once. */
export function confirm(context: Context, request: Request, press: Press): Decision {
  const [questionId = ''] = press.args;
  const pending = pendingAction(context, request, questionId);
  if (press.mayBeDoubleTap) return decision(askAboutDoubleTap(press, say('double-tap-confirm')));
  // The button names no game, and may be pressed far from the game's channel.
  const languages = languagesFor(
    context,
    request,
    'gameId' in pending ? pending.gameId : undefined,
  );
  const { reply, effects } = speaking(languages, () => carryOut(context, request, pending));
  return { reply, effects: [...effects, { type: 'remove-confirmation', id: questionId }] };
}

/** Each of these functions makes all of its checks again, since the game may have changed since the question. */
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
    case 'open-lobby':
      throw neverOffered();
  }
}
