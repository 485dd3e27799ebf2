import type { MoveRecord } from '../../engine/contract/game.ts';
import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { Context } from '../table/action.ts';
import { Refusal, type Request } from '../table/request.ts';
import { button, pageButton } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { handoversOf, requireSeat, type Table } from '../table/table.ts';
import { withLastState } from './afterwards.ts';
import { type RecordPlace, recordPage } from './seat-record.ts';

/** About a phone's screen. */
export const RECORD_LINES = 18;

export function requireRecord({ game }: Table): MoveRecord<unknown> {
  if (!game.record) throw new Refusal(say('game-has-no-record', { game: game.title() }));
  return game.record;
}

export function ownRecord(
  context: Context,
  request: Request,
  gameId: string,
  place?: RecordPlace,
): Screen {
  const table = withLastState(context, context.current(gameId));
  const seat = requireSeat(table, request.person.id);
  const wish = { seat, handovers: [handoversOf(table, seat)], place, mostLines: RECORD_LINES };
  const { lines: entries, older } = recordPage(context.stored, table, requireRecord(table), wish);
  return {
    colour: table.game.wording.colour,
    text: lines(`### ${say('button-my-record')}`, ...entries),
    buttons: [
      pageButton(
        older !== null,
        say('button-older'),
        gameId,
        'record',
        String(older?.step ?? 0),
        String(older?.skip ?? 0),
      ),
      pageButton(place !== undefined, say('button-newest'), gameId, 'record'),
      button(say('button-back-to-my-card'), gameId, 'notes', '0'),
    ],
  };
}
