import { isInRange, rangeText } from '../../engine/contract/fields.ts';
import {
  type AnyOrderDeclaration,
  commandOf,
  type Order,
  type OrderField,
} from '../../engine/contract/orders.ts';
import type { Seat } from '../../engine/seats.ts';
import { say } from '../../engine/words/say.ts';
import { findSeat } from '../table/find-player.ts';
import { Refusal } from '../table/request.ts';
import type { Table } from '../table/table.ts';

export interface TypedOrder extends Pick<AnyOrderDeclaration, 'name' | 'givenBy'> {
  /** By the name of the field. Those that were left out are absent. */
  readonly fields: ReadonlyMap<string, string | number>;
}

/**
 * Games that share an order's name share one slash command, which accepts the options of all of them. So
 * the options are checked again for this game alone. `seat` is the giver's, if a player gives the order.
 */
export function readOrder(table: Table, typed: TypedOrder, seat: Seat | null): Order {
  const { title, orders } = table.game;
  const { name, givenBy, fields } = typed;
  const declaration = orders.find((one) => one.name === name && one.givenBy === givenBy);
  if (!declaration)
    throw new Refusal(say('not-part-of', { command: commandOf(typed), game: title() }));

  const options = Object.entries(declaration.options ?? {});
  const foreign = [...fields.keys()].find(
    (key) => !options.some(([, field]) => field.name === key),
  );
  if (foreign) throw new Refusal(say('option-not-part-of', { option: foreign, game: title() }));

  const values = Object.fromEntries(
    options.map(([key, field]) => [key, readField(table, field, fields.get(field.name))]),
  );
  return { name, ...(seat !== null && { seat }), ...(declaration.combine?.(values) ?? values) };
}

function readField(table: Table, field: OrderField, typed?: string | number): number | null {
  const { title } = table.game;
  if (typed === undefined) {
    if (field.required)
      throw new Refusal(say('option-required', { game: title(), option: field.name }));
    return null;
  }
  if (field.type === 'seat') return findSeat(table, String(typed));
  if (!isInRange(field, typed))
    throw new Refusal(
      say('option-takes', { game: title(), option: field.name, range: rangeText(field) }),
    );
  return Number(typed);
}
