import { say } from '../../engine/words/say.ts';
import { type Context, change, type Decision, decision } from '../table/action.ts';
import { visibleName } from '../table/names.ts';
import { Refusal, type Request } from '../table/request.ts';
import type { Screen } from '../table/screen/screen.ts';
import { isInPlay, seatEverHeld, seatOf, type Table } from '../table/table.ts';
import { removeWaiter, waiterAt } from './line.ts';
import { offerOpenSeats, seatsFor } from './offers.ts';
import { offerButtons, stopWaitingButton } from './screens.ts';

/** An invitation to the next game has to be able to mention the players and the whole line. */
export const LONGEST_LINE = 25;

export function getInLine(context: Context, request: Request, table: Table): Decision {
  const { status, details } = table;
  const userId = request.person.id;
  if (seatOf(table, userId) !== null) throw new Refusal(say('seated-in-this-game'));
  const known = waiterAt(table, userId);
  if (known && !known.hasPassed) return decision(placeInLine(table, userId));
  if (!known && details.waiting.line.length >= LONGEST_LINE) {
    throw new Refusal(say('line-is-full', { count: LONGEST_LINE }));
  }

  return change(context, table, { action: 'wait', request }, (draft) => {
    removeWaiter(draft, userId);
    const waiter = { userId, name: visibleName(request.person) };
    draft.updateFeature('waiting', { line: [...draft.table.details.waiting.line, waiter] });
    draft.editBoard();
    if (status === 'running') offerOpenSeats(draft, { alreadyTold: userId });
    return placeInLine(draft.table, userId);
  });
}

function placeInLine(table: Table, userId: string): Screen {
  const place =
    table.details.waiting.line
      .filter(({ hasPassed }) => !hasPassed)
      .findIndex((waiter) => waiter.userId === userId) + 1;
  const isSeatOpen = table.status === 'running' && seatsFor(table, userId).length > 0;
  return {
    text: say('place-in-line', { place }),
    // The footer raises the buttons, so that a second tap on `Wait for a seat` misses them.
    footer: isSeatOpen ? say('seat-is-open-now') : prospect(table, userId),
    buttons: isSeatOpen ? offerButtons(table) : [stopWaitingButton(table)],
  };
}

function prospect(table: Table, userId: string): string {
  if (!table.game.season) {
    return table.status === 'lobby' ? say('line-in-lobby') : say('line-in-game');
  }
  const knowsSecrets =
    seatEverHeld(table, userId) !== null || table.details.hosting.sawSecrets.includes(userId);
  return knowsSecrets ? say('line-knows-secrets') : say('line-in-season');
}

/** A live game hands its line on to the next game, so this finds the table that has the line now. */
function holderOfLine(context: Context, gameId: string): Table {
  const table = context.current(gameId);
  const { nextId } = table.details.lobby;
  const hasMoved = !table.game.season && nextId !== null && context.peek(nextId) !== undefined;
  return hasMoved ? holderOfLine(context, nextId) : table;
}

export function stopWaiting(context: Context, request: Request, gameId: string): Decision {
  const table = holderOfLine(context, gameId);
  const userId = request.person.id;
  if (table.status === 'lobby' && seatOf(table, userId) !== null)
    throw new Refusal(say('seated-meanwhile'));
  if (!waiterAt(table, userId)) throw new Refusal(say('not-in-line'));
  return change(context, table, { action: 'stop-waiting', request }, (draft) => {
    removeWaiter(draft, userId);
    draft.updateFeature('waiting', {
      volunteers: table.details.waiting.volunteers.map((claim) =>
        claim.userId === userId ? { ...claim, isWithdrawn: true } : claim,
      ),
    });
    if (table.status === 'running') offerOpenSeats(draft);
    if (isInPlay(table)) draft.editBoard();
    return { text: say('stopped-waiting') };
  });
}
