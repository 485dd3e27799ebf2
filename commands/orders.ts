import type { Invocation } from '../src/discord/interactions/incoming.ts';
import { type Command, slashCommand } from '../src/discord/slash/command.ts';
import { addFields, suggestFor } from '../src/discord/slash/fields.ts';
import { type OrderCommand, orderCommandsOf } from '../src/discord/slash/order-commands.ts';
import type { Suggestion } from '../src/engine/contract/fields.ts';
import type { AnyGame } from '../src/engine/contract/game.ts';
import { inGameHereOrOwn } from '../src/referee/cards/own-games.ts';
import { askOrGiveOrder } from '../src/referee/hosting/orders.ts';
import type { Context, Decision } from '../src/referee/table/action.ts';
import { peekIn } from '../src/referee/table/lookup.ts';

/** A command for each order that a player gives. The host's are subcommands of `/host`. */
export function playerOrderCommands(games: readonly AnyGame[]): Command[] {
  return orderCommandsOf(games, 'player').map((order) => ({
    definition: addFields(slashCommand(order.name, order.description), order.fields),
    run: (context, call) => runOrder(context, call, order),
    suggest: (context, call) => suggestForOrder(context, call, order),
  }));
}

export function runOrder(
  context: Context,
  { request, options }: Invocation,
  order: OrderCommand,
): Decision {
  const fields = new Map<string, string | number>();
  for (const { name, type } of order.fields) {
    const typed = type === 'integer' ? options.integer(name) : options.string(name);
    if (typed !== null) fields.set(name, typed);
  }
  const typed = { name: order.name, givenBy: order.givenBy, fields };
  return inGameHereOrOwn(context, request, (gameId) =>
    askOrGiveOrder(context, request, gameId, typed),
  );
}

/** Games that share the command may suggest different seats, so the channel's game decides. */
export function suggestForOrder(
  context: Context,
  call: Invocation,
  order: OrderCommand,
): Suggestion[] {
  const here = peekIn(context, call.request)?.game.orders.find(({ name }) => name === order.name);
  return suggestFor(context, call, Object.values(here?.options ?? {}));
}
