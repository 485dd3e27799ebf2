import type { AnyGame } from '../../engine/contract/game.ts';
import type { AnyOrderDeclaration, OrderField } from '../../engine/contract/orders.ts';
import { groupBy } from '../../engine/lists.ts';
import { listed } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';

const LONGEST_DESCRIPTION = 100;

/** The one command or subcommand that serves every game's order of a name. */
export interface OrderCommand extends Pick<AnyOrderDeclaration, 'name' | 'givenBy'> {
  readonly description: string;
  readonly fields: readonly OrderField[];
}

interface Declared {
  readonly title: string;
  readonly order: AnyOrderDeclaration;
}

export function orderCommandsOf(
  games: readonly AnyGame[],
  givenBy: OrderCommand['givenBy'],
): OrderCommand[] {
  const all = games
    .flatMap(({ title, orders }) => orders.map((order): Declared => ({ title: title(), order })))
    .filter(({ order }) => order.givenBy === givenBy);
  return [...groupBy(all, ({ order }) => order.name)].map(([name, namesakes]) => ({
    name,
    givenBy,
    description: describe(namesakes),
    fields: mergeFields(namesakes),
  }));
}

function describe(namesakes: readonly Declared[]): string {
  const each = namesakes.map(({ title, order: { givenBy, help } }) =>
    givenBy === 'host' ? say('labelled', { label: title, value: help() }) : help(),
  );
  const joined = [...new Set(each)].join('. ');
  if (namesakes.length === 1 || joined.length <= LONGEST_DESCRIPTION) return joined;
  return say('command-for-games', { games: listed(namesakes.map(({ title }) => title)) }).slice(
    0,
    LONGEST_DESCRIPTION,
  );
}

/** Each field takes what any of the games takes. The referee narrows that to the game at hand. */
function mergeFields(namesakes: readonly Declared[]): OrderField[] {
  const all = namesakes.flatMap(({ order }) => Object.values(order.options ?? {}));
  return [...groupBy(all, ({ name }) => name).values()].map((alike) => {
    const required = alike.filter((field) => field.required).length === namesakes.length;
    return { ...alike.reduce(widen), required };
  });
}

function widen(one: OrderField, other: OrderField): OrderField {
  if (one.type !== other.type) throw new Error(`Two orders give \`${one.name}\` different types`);
  if (one.type !== 'integer' || other.type !== 'integer') return one;
  const max =
    one.max === undefined || other.max === undefined ? undefined : Math.max(one.max, other.max);
  return { ...one, min: Math.min(one.min, other.min), max };
}
