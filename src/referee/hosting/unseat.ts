import { at, type Seat } from '../../engine/seats.ts';
import { lines } from '../../engine/text/text.ts';
import { removeFromLobby } from '../lobby/seats.ts';
import { tellUnseated } from '../seating/leave.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { requireHostOrPlayer } from '../table/authority.ts';
import { findSeat } from '../table/find-player.ts';
import { Refusal, type Request } from '../table/request.ts';
import { bold, requireStatus, type Table } from '../table/table.ts';
import { doOrAsk, motionWarning } from './do-or-ask.ts';

function requireUnseatable(table: Table, request: Request, typed: string): Seat {
  requireHostOrPlayer(table, request);
  requireStatus(table, 'lobby', 'running');
  const seat = findSeat(table, typed);
  const { name, left } = at(table.details.players, seat);
  if (left) throw new Refusal(`${bold(name)} has already left.`);
  return seat;
}

export function askToUnseat(
  context: Context,
  request: Request,
  gameId: string,
  typed: string,
): Decision {
  const table = context.current(gameId);
  const seat = requireUnseatable(table, request, typed);
  const { name, userId } = at(table.details.players, seat);
  const isAnotherPerson = userId !== null && userId !== request.person.id;
  const effect =
    table.status === 'running'
      ? table.game.wording.leaving
      : isAnotherPerson && 'They cannot rejoin this lobby.';
  const question = lines(
    `Unseat ${bold(name)}?${effect ? ` ${effect}` : ''}`,
    motionWarning(table, request, { name: 'unseat', seat, userId }),
  );
  return ask(
    context,
    request,
    { name: 'unseat', gameId: table.id, player: userId ?? name },
    question,
  );
}

export function unseat(
  context: Context,
  request: Request,
  gameId: string,
  typed: string,
): Decision {
  return change(context, context.current(gameId), { action: 'unseat', request }, (draft) => {
    const { table } = draft;
    const seat = requireUnseatable(table, request, typed);
    const { name, userId } = at(table.details.players, seat);
    const deed = { news: `has unseated ${bold(name)}.`, receipt: `${bold(name)} is unseated.` };
    if (table.status === 'running')
      return doOrAsk(context, draft, request, { name: 'unseat', seat, userId }, deed);

    draft.announceAct(request.person, deed.news);
    if (userId !== null && userId !== request.person.id) {
      tellUnseated(draft, seat);
      draft.updateFeature('lobby', { barred: [...table.details.lobby.barred, userId] });
    }
    removeFromLobby(draft, seat);
    return { text: deed.receipt };
  });
}
