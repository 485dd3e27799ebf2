import { z } from 'zod';
import type { Seat } from '../seats.ts';
import type { Phrase } from '../words/say.ts';
import type { Change, Moment } from './changes.ts';
import type { IntegerField, SeatField } from './fields.ts';
import type { TableInfo } from './table-info.ts';

/** An order as it is stored: its name, with its values beside it. */
export const orderSchema = z
  .object({ name: z.string() })
  .catchall(z.union([z.int(), z.boolean(), z.string(), z.null()]));

export type Order = z.infer<typeof orderSchema>;
export type OrderField = IntegerField | SeatField;

/** From a player, a `/host` order is a motion. This says how it differs from the usual one. */
export interface MotionRule<State, View, Values> {
  /** The question to the table, such as "Shall we deal again?" Without it, the command is named. */
  proposal?(order: Values, info: TableInfo): string;
  /** It ends or redeals the game, so it takes more agreement. */
  readonly isDrastic?: boolean;
  /** Whether a host who plays needs no motion. They learn the answer, so it must go by nothing secret. */
  isUpToHost?(state: State, order: Values): boolean;
  /** What the order is about, such as the round. The motion lapses when that changes. */
  subject?(publicView: View): number;
  /** The seats that count as agreeing unless they object, and a sentence that tells the table so. */
  readonly tacitAgreement?: { seats(state: State): Seat[]; readonly note: Phrase };
}

export interface Giver {
  /** They moderate the channel, and have never had a seat. */
  readonly isImpartialModerator: boolean;
}

/** A slash command whose meaning is up to the game. `Values` are what is stored beside its name. */
export interface OrderDeclaration<State, View, News, Values = object> {
  readonly name: string;
  /** A host's order is shown as "Title: help", a player's as it is. At most 100 characters. */
  readonly help: Phrase;
  /** What the manual adds to `help`, as Markdown. */
  readonly note?: string;
  /**
   * The host's is a subcommand of `/host`, and is announced. A player's is a command of its own,
   * and has their `seat` among its values.
   */
  readonly givenBy: 'host' | 'player';
  /** By the key of the value that each gives: a number, a seat, or null if it was left out. */
  readonly options?: Readonly<Record<string, OrderField>>;
  /** For an order whose values are not simply its options. */
  combine?(typed: Readonly<Record<string, number | null>>): Values;
  /** Its values include `bySeated`: whether the giver is a player in a game with other people. */
  readonly knowsStake?: boolean;
  readonly worksInPause?: boolean;
  /** It is how the game moves on, so it can be given any number of times and is left out of the story. */
  readonly advancesPlay?: boolean;
  /** Why it cannot be given now, or `null` if it can. */
  objection?(publicView: View, order: Values, info: TableInfo, giver?: Giver): string | null;
  /** With a question, the giver has to press `Confirm`. */
  question?(order: Values, info: TableInfo): string;
  readonly motion?: MotionRule<State, View, Values>;
  /** A seat whose holder, if it has one, is unseated first. */
  vacates?(order: Values): Seat;
  /** Tells the channel of a host's order. `by` is the giver's name, in bold. Without it, the command is named. */
  announcement?(by: string, order: Values): string;
  receipt?(order: Values): string;
  apply(state: State, order: Values, moment: Moment): Change<State, News>;
}

export type AnyOrderDeclaration = OrderDeclaration<unknown, unknown, unknown>;

/** The command as it is typed, such as `/host pause`. */
export function commandOf({
  name,
  givenBy,
}: Pick<AnyOrderDeclaration, 'name' | 'givenBy'>): string {
  return givenBy === 'host' ? `/host ${name}` : `/${name}`;
}
