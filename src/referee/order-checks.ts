import type { AnyOrderDeclaration, Giver, Order } from '../engine/orders.ts';
import { Refusal } from './request.ts';
import { infoOf, publicView, requireStatus, type Table } from './table.ts';

/** Refuses a stored order that this release of the game no longer declares. */
export function declarationOf({ game }: Table, order: Order): AnyOrderDeclaration {
  const declaration = game.orders.find(({ name }) => name === order.name);
  if (!declaration) throw new Refusal(`That order is not part of ${game.title}.`);
  return declaration;
}

export function requireOrder(table: Table, order: Order, giver?: Giver): void {
  requireStatus(table, 'running');
  const declaration = declarationOf(table, order);
  if (table.details.pause !== null && !declaration.worksInPause) {
    throw new Refusal('The game is paused. Use `/host resume` first.');
  }
  const objection = declaration.objection?.(publicView(table), order, infoOf(table), giver);
  if (objection) throw new Refusal(objection);
}
