import type { Context } from '../table/action.ts';
import { Refusal, type Request } from '../table/request.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { requireStatus, seatOf, type Table } from '../table/table.ts';

// For as long as a game's messages and records are stored, they stay open to the same people.

export function hasCardAfterTheEnd(table: Table, userId: string): boolean {
  const { status, game, dealtIn } = table;
  const hasEnded = status === 'finished' || (status === 'reset' && dealtIn !== null);
  return hasEnded && (game.talk ?? game.record) !== undefined && seatOf(table, userId) !== null;
}

/** The table with its state, if it is running or ended less than a week ago. */
export function withLastState({ stored }: Pick<Context, 'stored'>, table: Table): Table {
  requireStatus(table, 'running', 'reset', 'finished');
  if (table.status === 'running') return table;
  const snapshot = stored.snapshots.get(table.id);
  if (snapshot) return { ...table, state: table.game.state.parse(JSON.parse(snapshot.state)) };
  throw new Refusal(
    "A game's messages and records are deleted seven days after its end. `/history` has its story.",
  );
}

/** The game with messages or records that last ended in the request's channel, while those are stored. */
export function lastEndedIn(context: Context, { guildId, channelId }: Request): Table | undefined {
  const kinds = context.games.flatMap(({ id, talk, record }) => ((talk ?? record) ? id : []));
  const id =
    guildId === null ? undefined : context.stored.games.lastEnded(guildId, channelId, kinds);
  return id === undefined ? undefined : context.peek(id, { suspendIfDamaged: false });
}

/** What `My card` shows once the game has ended. */
export function cardAfterTheEnd(table: Table): Screen {
  const { id, game, status } = table;
  return {
    colour: game.wording.colour,
    text: `That game ${status === 'reset' ? 'was reset' : 'is over'}. For seven days from then, you can still read your messages and your record.`,
    buttons: [
      ...(game.talk ? [button('Messages', id, 'messages')] : []),
      ...(game.record ? [button('My record', id, 'record')] : []),
    ],
  };
}
