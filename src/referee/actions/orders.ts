import type { Order } from '../../engine/orders.ts';
import type { Context, Decision } from '../action.ts';
import { playsAgainstPeople, requireHost } from '../authority.ts';
import type { Draft } from '../draft.ts';
import { change } from '../draft.ts';
import { gameIn } from '../lookup.ts';
import { applyInput } from '../play.ts';
import { Refusal, type Request } from '../request.ts';
import { infoOf, publicView, requireSeat, requireStatus, stepOf, type Table } from '../table.ts';
import { ask } from './ask.ts';
import { propose } from './proposals.ts';
import { findSeat } from './seats.ts';

/** A `/host` order as it is typed. */
type HostOrder =
  | { readonly name: 'extend'; readonly minutes: number | null }
  | { readonly name: 'retire'; readonly seat: string }
  | { readonly name: 'end-turn' | 'draw' | 'redeal' };

function commandOf(name: Order['name']): string {
  return name === 'away' ? '`/away`' : `\`/host ${name}\``;
}

export function requireOrder(table: Table, order: Order): void {
  const { game, details } = table;
  requireStatus(table, 'running');
  if (!game.orders.includes(order.name)) {
    throw new Refusal(`${commandOf(order.name)} is not part of ${game.title}.`);
  }
  if (details.pause !== null && order.name !== 'away' && order.name !== 'retire') {
    throw new Refusal('The game is paused. Use `/host resume` first.');
  }
  const objection = game.objection(publicView(table), order, infoOf(table));
  if (objection !== null) throw new Refusal(objection);
}

/** Whether the giver has a stake is the referee's to say, each time that it is checked. */
function asGivenBy(table: Table, request: Request, order: Order): Order {
  if (order.name !== 'end-turn') return order;
  return { ...order, bySeated: playsAgainstPeople(table, request.person.id) };
}

function understand(table: Table, typed: HostOrder): Order {
  switch (typed.name) {
    case 'extend':
      return typed;
    case 'retire':
      return { name: 'retire', seat: findSeat(table, typed.seat) };
    case 'end-turn':
      return { name: 'end-turn', bySeated: false };
    default:
      return { name: typed.name };
  }
}

function questionFor(table: Table, order: Order): string | null {
  switch (order.name) {
    case 'end-turn':
      return order.bySeated
        ? 'End this turn? You hold a seat, so the table gets two minutes of notice first.'
        : 'End this turn now? Every card resolves as it stands.';
    case 'retire':
      return `Retire the seat of **${infoOf(table).name(order.seat)}**? It leaves play for good.`;
    case 'draw':
      return 'End the game in a draw and show every role?';
    case 'redeal':
      return 'Throw this round away and deal it again?';
    default:
      return null;
  }
}

export function hostOrder(context: Context, request: Request, typed: HostOrder): Decision {
  const table = context.current(gameIn(context, request));
  requireHost(table, request);
  const order = asGivenBy(table, request, understand(table, typed));
  requireOrder(table, order);
  const act = { name: 'order', gameId: table.id, step: stepOf(table), order } as const;
  const question = questionFor(table, order);
  return question === null
    ? giveOrder(context, request, act)
    : ask(context, request, act, question);
}

export function giveOrder(
  context: Context,
  request: Request,
  act: { readonly gameId: string; readonly step: number; readonly order: Order },
): Decision {
  return change(
    context,
    context.current(act.gameId),
    { action: act.order.name, request },
    (draft: Draft) => {
      const { table } = draft;
      requireHost(table, request);
      requireStatus(table, 'running');
      if (stepOf(table) !== act.step) {
        throw new Refusal('The game has moved on since you asked, so I did nothing.');
      }
      const order = asGivenBy(table, request, act.order);
      requireOrder(table, order);

      const decidesTheGame = order.name === 'draw' || order.name === 'redeal';
      if (decidesTheGame && playsAgainstPeople(table, request.person.id)) {
        return propose(draft, request, { name: 'order', order });
      }
      draft.announceAct(request.person, `used ${commandOf(order.name)}.`);
      applyInput(draft, { type: 'order', order });
      return { text: 'Done, and the table has been told.' };
    },
  );
}

export function goAway(context: Context, request: Request, turns: number): Decision {
  return change(
    context,
    context.current(gameIn(context, request)),
    { action: 'away', request },
    (draft) => {
      requireStatus(draft.table, 'running');
      const order: Order = {
        name: 'away',
        seat: requireSeat(draft.table, request.person.id),
        turns,
      };
      requireOrder(draft.table, order);
      applyInput(draft, { type: 'order', order });
      if (turns === 0) return { text: 'Welcome back. Press **My card** to catch up.' };
      return {
        text:
          'The board shows that you are away. You get no reminders, and your card still works. ' +
          'If you are back early, use `/away turns:0`.',
      };
    },
  );
}
