import { lines } from '../../engine/text.ts';
import type { Context, Decision } from '../action.ts';
import { needsMotion, requireHostOrPlayer } from '../authority.ts';
import { change, type Draft } from '../draft.ts';
import { closeLobby } from '../lobby-endings.ts';
import { gameInOrOwn } from '../lookup.ts';
import type { Request } from '../request.ts';
import { finishGame } from '../run-rules.ts';
import type { Screen } from '../screens/screen.ts';
import { bold, nameAt, outcomeOf, requireStatus, type Table } from '../table.ts';
import { ask } from './ask.ts';
import { AS_A_MOTION, propose } from './motions.ts';
import { withWhereabouts } from './own-games.ts';

/** What `/host end` and `/reveal to:table` ask. */
export function endingQuestion(table: Table, request: Request): string {
  const result = outcomeOf(table) ? 'What is already decided stands.' : 'Nobody wins.';
  return lines(
    `End this game and show everyone the roles? ${result}`,
    needsMotion(table, request) && AS_A_MOTION,
  );
}

function requireEnder(table: Table, request: Request): void {
  requireHostOrPlayer(table, request);
  requireStatus(table, 'lobby', 'running');
}

export function askToEnd(context: Context, request: Request): Decision {
  return withWhereabouts(context, request, gameInOrOwn(context, request), askToEndGame);
}

function askToEndGame(context: Context, request: Request, gameId: string): Decision {
  const table = context.current(gameId);
  requireEnder(table, request);
  const question = table.status === 'lobby' ? 'Close this lobby?' : endingQuestion(table, request);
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
    closeLobby(draft, `${bold(nameAt(draft.table, request.person))} has called it off`);
    return { text: 'The lobby is closed.' };
  });
}

export function endOrPropose(
  context: Context,
  draft: Draft,
  request: Request,
  command: string,
): Screen {
  if (needsMotion(draft.table, request))
    return propose(context, draft, request, { name: 'reveal-to-table' });
  draft.announceAct(request.person, `has ended the game with \`${command}\`.`);
  finishGame(draft);
  return { text: 'The game is over, and everyone can see the roles.' };
}
