import { type AnyOrderDeclaration, commandOf, type Order } from '../../engine/contract/orders.ts';
import type { Seat } from '../../engine/seats.ts';
import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { Act } from '../motions/stored.ts';
import { type Context, change, type Decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { playsWithOthers, requireHostOrPlayer } from '../table/authority.ts';
import { Refusal, type Request } from '../table/request.ts';
import {
  boldNameAt,
  declarationOf,
  infoOf,
  publicView,
  requireSeat,
  requireStatus,
  stepOf,
  type Table,
} from '../table/table.ts';
import { doOrAsk, motionWarning, requirePossible } from './do-or-ask.ts';
import { readOrder, type TypedOrder } from './typed-order.ts';

/** Returns the seat that a player's order is for. */
function requireGiver(
  table: Table,
  request: Request,
  { givenBy }: Pick<AnyOrderDeclaration, 'givenBy'>,
): Seat | null {
  if (givenBy === 'host') requireHostOrPlayer(table, request);
  requireStatus(table, 'running');
  return givenBy === 'player' ? requireSeat(table, request.person.id) : null;
}

/** `bySeated` is worked out each time, since it can change between a question and its `Confirm`. */
function actOf(table: Table, { person }: Request, typed: Order): Act & { name: 'order' } {
  const { knowsStake, motion } = declarationOf(table, typed);
  const order = knowsStake ? { ...typed, bySeated: playsWithOthers(table, person.id) } : typed;
  const subject = motion?.subject?.(publicView(table));
  return { name: 'order', order, ...(subject !== undefined && { subject }) };
}

export function askOrGiveOrder(
  context: Context,
  request: Request,
  gameId: string,
  typed: TypedOrder,
): Decision {
  const table = context.current(gameId);
  const seat = requireGiver(table, request, typed);
  const act = actOf(table, request, readOrder(table, typed, seat));
  requirePossible(context, table, request, act);

  const { order } = act;
  const pending = { name: 'order', gameId, step: stepOf(table), order } as const;
  const { question } = declarationOf(table, order);
  if (!question) return giveOrder(context, request, pending);
  const asked = lines(question(order, infoOf(table)), motionWarning(table, request, act));
  return ask(context, request, pending, asked);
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
      throw new Refusal(say('order-moved-on'));
    }
    const act = actOf(table, request, pending.order);
    const isHosts = declaration.givenBy === 'host';
    const news = (): string => {
      const by = boldNameAt(table, request.person);
      return (
        declaration.announcement?.(by, act.order) ??
        say('used-command', { name: by, command: commandOf(declaration) })
      );
    };
    return doOrAsk(context, draft, request, act, {
      news: isHosts ? news : undefined,
      receipt: declaration.receipt?.(act.order) ?? (isHosts ? undefined : say('done')),
      repeat: declaration.advancesPlay ? undefined : { act: `${declaration.name} ${seat ?? ''}` },
    });
  });
}
