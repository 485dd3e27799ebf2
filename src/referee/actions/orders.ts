import {
  type AnyOrderDeclaration,
  commandOf,
  type Giver,
  type Order,
} from '../../engine/orders.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { lines } from '../../engine/text.ts';
import type { Context, Decision } from '../action.ts';
import { isImpartialModerator, needsMotion, requireHost } from '../authority.ts';
import { change } from '../draft.ts';
import { tellUnseated, vacate } from '../hosting-acts.ts';
import { gameIn } from '../lookup.ts';
import { declarationOf, requireOrder } from '../order-checks.ts';
import { countRepeat } from '../repeats.ts';
import { Refusal, type Request } from '../request.ts';
import { applyInput } from '../run-rules.ts';
import { infoOf, publicView, requireSeat, requireStatus, stepOf, type Table } from '../table.ts';
import { ask } from './ask.ts';
import { AS_A_MOTION, propose } from './motions.ts';
import { readOrder, type TypedOrder } from './typed-order.ts';

const RECEIPTS = { host: 'Done, and the table has been told.', player: 'Done.' };

/** Returns the seat that a player's order is for. */
function requireGiver(
  table: Table,
  request: Request,
  { givenBy }: Pick<AnyOrderDeclaration, 'givenBy'>,
): Seat | null {
  if (givenBy === 'host') requireHost(table, request);
  requireStatus(table, 'running');
  return givenBy === 'player' ? requireSeat(table, request.person.id) : null;
}

/** Whether the giver has a stake is the referee's to say, each time that it is checked. */
function asGivenBy(table: Table, request: Request, order: Order): Order {
  if (!declarationOf(table, order).knowsStake) return order;
  return { ...order, bySeated: needsMotion(table, request) };
}

function giverOf(table: Table, request: Request): Giver {
  return { isImpartialModerator: isImpartialModerator(table, request) };
}

export function askOrGiveOrder(context: Context, request: Request, typed: TypedOrder): Decision {
  const table = context.current(gameIn(context, request));
  const seat = requireGiver(table, request, typed);
  const order = asGivenBy(table, request, readOrder(table, typed, seat));
  requireOrder(table, order, giverOf(table, request));
  const pending = { name: 'order', gameId: table.id, step: stepOf(table), order } as const;
  const { question, motion } = declarationOf(table, order);
  if (!question) return giveOrder(context, request, pending);
  const isMotion = motion !== undefined && !motion.isNeeded && needsMotion(table, request);
  return ask(
    context,
    request,
    pending,
    lines(question(order, infoOf(table)), isMotion && AS_A_MOTION),
  );
}

export function giveOrder(
  context: Context,
  request: Request,
  pending: { readonly gameId: string; readonly step: number; readonly order: Order },
): Decision {
  const cause = { action: pending.order.name, request };
  return change(context, context.current(pending.gameId), cause, (draft) => {
    const { table } = draft;
    const declaration = declarationOf(table, pending.order);
    const seat = requireGiver(table, request, declaration);
    if (stepOf(table) !== pending.step) {
      throw new Refusal('The game has moved on since you asked, so I did nothing.');
    }
    const order = asGivenBy(table, request, pending.order);
    requireOrder(table, order, giverOf(table, request));

    const { motion } = declaration;
    const isPartial = motion && needsMotion(table, request);
    if (isPartial && (motion.isNeeded?.(table.state, order, draft.now) ?? true)) {
      const subject = motion.subject?.(publicView(table));
      return propose(context, draft, request, { name: 'order', order, subject });
    }
    if (declaration.givenBy === 'host') {
      draft.announceAct(request.person, `used \`${commandOf(declaration)}\`.`);
    }
    const vacated = declaration.vacates?.(order);
    if (vacated !== undefined && !at(table.details.players, vacated).left) {
      tellUnseated(draft, vacated);
      vacate(draft, vacated);
    }
    applyInput(draft, { type: 'order', order });
    const isRepeatable = draft.table.status === 'running' && !declaration.advancesPlay;
    if (isRepeatable) countRepeat(context, draft, request, { act: `${order.name} ${seat ?? ''}` });
    return { text: declaration.receipt?.(order) ?? RECEIPTS[declaration.givenBy] };
  });
}
