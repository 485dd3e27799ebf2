import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { closeLobby } from '../lobby/close.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { requireHostOrPlayer } from '../table/authority.ts';
import type { Draft } from '../table/draft.ts';
import type { Request } from '../table/request.ts';
import type { Screen } from '../table/screen/screen.ts';
import { boldNameAt, outcomeOf, requireStatus, type Table } from '../table/table.ts';
import { doOrAsk, motionWarning } from './do-or-ask.ts';

/** What `/host end` and `/reveal to:table` ask. */
export function endingQuestion(table: Table, request: Request): string {
  return lines(
    outcomeOf(table) ? say('end-question-decided') : say('end-question'),
    motionWarning(table, request, { name: 'end' }),
  );
}

function requireEnder(table: Table, request: Request): void {
  requireHostOrPlayer(table, request);
  requireStatus(table, 'lobby', 'running');
}

export function askToEnd(context: Context, request: Request, gameId: string): Decision {
  const table = context.current(gameId);
  requireEnder(table, request);
  const question =
    table.status === 'lobby' ? say('close-lobby-question') : endingQuestion(table, request);
  return ask(
    context,
    request,
    { name: 'end', gameId: table.id, isLobby: table.status === 'lobby' },
    question,
  );
}

export function end(
  context: Context,
  request: Request,
  gameId: string,
  isLobby: boolean,
): Decision {
  return change(context, context.current(gameId), { action: 'end', request }, (draft) => {
    requireEnder(draft.table, request);
    requireStatus(draft.table, isLobby ? 'lobby' : 'running');
    if (!isLobby) return endOrPropose(context, draft, request, '/host end');
    closeLobby(draft, () =>
      say('closed-the-lobby', { name: boldNameAt(draft.table, request.person) }),
    );
    return { text: say('lobby-closed') };
  });
}

export function endOrPropose(
  context: Context,
  draft: Draft,
  request: Request,
  command: string,
): Screen {
  return doOrAsk(
    context,
    draft,
    request,
    { name: 'end' },
    {
      news: () => say('ended-the-game', { name: boldNameAt(draft.table, request.person), command }),
      receipt: say('game-ended'),
    },
  );
}
