import { at, type Seat } from '../../engine/seats.ts';
import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { removeFromLobby } from '../lobby/seats.ts';
import { tellUnseated } from '../seating/leave.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { requireHostOrPlayer } from '../table/authority.ts';
import { findSeat } from '../table/find-player.ts';
import { Refusal, type Request } from '../table/request.ts';
import { bold, boldNameAt, requireStatus, type Table } from '../table/table.ts';
import { doOrAsk, motionWarning } from './do-or-ask.ts';

function requireUnseatable(table: Table, request: Request, typed: string): Seat {
  requireHostOrPlayer(table, request);
  requireStatus(table, 'lobby', 'running');
  const seat = findSeat(table, typed);
  const { name, left } = at(table.details.players, seat);
  if (left) throw new Refusal(say('already-left', { name: bold(name) }));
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
  const question = lines(
    say('unseat-question', { name: bold(name) }),
    table.status === 'running'
      ? table.game.wording.leaving()
      : isAnotherPerson && say('unseat-bars'),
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
    const deed = {
      news: (): string =>
        say('unseated', { by: boldNameAt(table, request.person), name: bold(name) }),
      receipt: say('unseat-receipt', { name: bold(name) }),
    };
    if (table.status === 'running')
      return doOrAsk(context, draft, request, { name: 'unseat', seat, userId }, deed);

    draft.announce(deed.news);
    if (userId !== null && userId !== request.person.id) {
      tellUnseated(draft, seat);
      draft.updateFeature('lobby', { barred: [...table.details.lobby.barred, userId] });
    }
    removeFromLobby(draft, seat);
    return { text: deed.receipt };
  });
}
