import type { Referee } from '../referee.ts';
import type { Request } from '../request.ts';
import type { Screen } from '../screens/screen.ts';
import { actBehind } from './ask.ts';
import { saveMove } from './moves.ts';
import { giveOrder } from './orders.ts';
import { forget } from './preferences.ts';
import { reset } from './reset.ts';
import { revealToMe, revealToTable } from './reveal.ts';
import { leaveGame, unseat } from './seats.ts';

/** Each act makes all of its checks again, since the game may have changed meanwhile. */
export function confirm(referee: Referee, press: Request, questionId: string): Screen {
  const act = actBehind(referee, press, questionId);
  const request: Request = { ...press, confirms: questionId };
  switch (act.name) {
    case 'move':
      return { text: saveMove(referee, request, act) };
    case 'order':
      return giveOrder(referee, request, act);
    case 'unseat':
      return unseat(referee, request, act.gameId, act.player);
    case 'leave':
      return leaveGame(referee, request, act.gameId);
    case 'reveal-to-me':
      return revealToMe(referee, request, act.gameId);
    case 'reveal-to-table':
      return revealToTable(referee, request, act.gameId);
    case 'reset':
      return reset(referee, request, act.gameId);
    case 'forget':
      return forget(referee, request);
  }
}
