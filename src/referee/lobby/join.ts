import { lines, sentences, timestamp } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { type Context, change, type Decision, decision } from '../table/action.ts';
import { quarantineNote } from '../table/dms.ts';
import { visibleName } from '../table/names.ts';
import { Refusal, type Request } from '../table/request.ts';
import { bold, requireStatus, seatOf, type Table } from '../table/table.ts';
import { getInLine } from '../waiting/actions.ts';
import { waitButton } from '../waiting/screens.ts';
import { fullTable, isFull, seatPerson } from './seats.ts';

export function join(context: Context, request: Request, gameId: string): Decision {
  const table = context.current(gameId);
  const { status, details } = table;
  const { person } = request;
  requireWelcome(table, person.id);
  if (seatOf(table, person.id) === null) {
    if (status === 'running') return tooLate(table, say('join-too-late'));
    if (status === 'lobby' && isFull(table)) return tooLate(table, fullTable(table));
  }
  return change(context, table, { action: 'join', request }, (draft) => {
    requireStatus(table, 'lobby');
    const cardComes =
      details.lobby.startsAt === null
        ? say('role-at-start')
        : say('role-at-start-on', { time: timestamp(details.lobby.startsAt, 'F') });
    if (seatOf(table, person.id) !== null)
      throw new Refusal(sentences(say('already-seated'), cardComes));
    const name = seatPerson(context, draft, person.id, visibleName(person));
    return {
      text: lines(
        sentences(say('joined', { name: bold(name) }), cardComes),
        quarantineNote(context, person.id),
      ),
    };
  });
}

export function requireWelcome({ details }: Table, userId: string): void {
  if (!details.lobby.barred.includes(userId)) return;
  throw new Refusal(say('barred'));
}

function tooLate(table: Table, why: string): Decision {
  return decision({
    text: sentences(why, say('get-in-line')),
    buttons: [waitButton(table)],
  });
}

/** `Wait for a seat`. A seat may have come free since the button was drawn. */
export function joinOrWait(context: Context, request: Request, gameId: string): Decision {
  const table = context.current(gameId);
  requireStatus(table, 'lobby', 'running');
  requireWelcome(table, request.person.id);
  const hasRoom = table.status === 'lobby' && !isFull(table);
  return hasRoom ? join(context, request, gameId) : getInLine(context, request, table);
}
