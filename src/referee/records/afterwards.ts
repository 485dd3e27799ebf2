import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { headlineOf, verdictFor } from '../play/result.ts';
import type { Context } from '../table/action.ts';
import { Refusal, type Request } from '../table/request.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { requireSeat, requireStatus, seatOf, type Table } from '../table/table.ts';

// For as long as a game's messages and records are stored, they stay open to the same people.

export function hasCardAfterTheEnd(table: Table, userId: string): boolean {
  const { status, game, dealtIn } = table;
  const keepsRecords = (game.talk ?? game.record) !== undefined;
  const hasEnded =
    status === 'finished' || (status === 'reset' && dealtIn !== null && keepsRecords);
  return hasEnded && seatOf(table, userId) !== null;
}

/** The table with its state, if it is running or ended less than a week ago. */
export function withLastState({ stored }: Pick<Context, 'stored'>, table: Table): Table {
  requireStatus(table, 'running', 'reset', 'finished');
  if (table.status === 'running') return table;
  const snapshot = stored.snapshots.get(table.id);
  if (snapshot) return { ...table, state: table.game.state.parse(JSON.parse(snapshot.state)) };
  throw new Refusal(say('records-deleted'));
}

/** The game with messages or records that last ended in the request's channel, while those are stored. */
export function lastEndedIn(context: Context, { guildId, channelId }: Request): Table | undefined {
  const kinds = context.games.flatMap(({ id, talk, record }) => ((talk ?? record) ? id : []));
  const id =
    guildId === null ? undefined : context.stored.games.lastEnded(guildId, channelId, kinds);
  return id === undefined ? undefined : context.peek(id, { suspendIfDamaged: false });
}

/** What `My card` shows once the game has ended. */
export function cardAfterTheEnd(table: Table, userId: string): Screen {
  const { id, game, status, wakeAt } = table;
  // An ended game is woken once more, to delete its messages and records.
  const kept = [
    ...(game.talk && wakeAt !== null ? [button(say('button-messages'), id, 'messages')] : []),
    ...(game.record && wakeAt !== null ? [button(say('button-my-record'), id, 'record')] : []),
  ];
  return {
    colour: game.wording.colour,
    text: lines(
      status === 'reset'
        ? say('card-after-reset')
        : say('card-after-end', { headline: headlineOf(table) }),
      status === 'finished' && verdictFor(table, requireSeat(table, userId)),
      kept.length > 0 && say('records-kept'),
    ),
    buttons: kept,
  };
}
