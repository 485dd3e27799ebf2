import type { z } from 'zod';
import type { Change, Moment } from './changes.ts';
import type { Choice, Move } from './choices.ts';
import type { Order, OrderName } from './orders.ts';
import type { Outcome, Secrets } from './outcome.ts';
import type { Pace } from './pace.ts';
import type { Random } from './random.ts';
import type { Seat } from './seats.ts';
import type { TableInfo } from './table-info.ts';
import type { Illustrator, Wording } from './wording.ts';

/**
 * A game is pure functions over plain JSON. It knows seats, never people. Its sides, roles, marks
 * and headlines are stored, so they are ids such as `escape-artist`, which `wording.terms` names.
 */
export interface Game<Settings, State, View, News, Sketch = never> {
  /** The name after `/play`. */
  readonly id: string;
  readonly title: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly pace: Pace;
  readonly orders: readonly OrderName[];

  /** Stored with every snapshot. A new one needs a migration of the games already stored. */
  readonly version: number;
  readonly settings: z.ZodType<Settings>;
  readonly state: z.ZodType<State>;

  setUp(table: Setup<Settings>, moment: Moment): Change<State, News>;
  /** Moves and orders arrive checked. Nothing arrives once the game has an outcome. */
  apply(state: State, input: Input, moment: Moment): Change<State, News>;
  /** The public counter in component ids. It moves with each proposal, ballot, turn or round. */
  step(state: State): number;
  /** When a `deadline` input is next due. That input must clear it or move it on. */
  deadline(state: State): number | null;
  outcome(state: State): Outcome | null;
  /** What is already decided, and stands if the game is stopped before its end. */
  decided?(state: State): Outcome | null;

  /** What one seat knows, or with `null` the channel. Build it field by field. */
  view(state: State, viewer: Seat | null): View;
  /** What the viewer may do. The channel's choices are the controls on the board. */
  choices(view: View): Choice[];
  standing(publicView: View): Standing;
  /** Why one of `orders` cannot be given now, or `null` if it can. */
  objection(publicView: View, order: Order, info: TableInfo): string | null;
  /** For `/reveal` and the result. */
  secrets(state: State): Secrets;
  /** A line for a host without a seat, such as how many cards are in. */
  progress?(state: State): string;

  /** What a computer player does now, in order; nothing once it has acted. */
  practiceMoves(view: View, random: Random): Move[];
  readonly wording: Wording<Settings, View, News, Sketch>;
  readonly illustrator?: Illustrator<Sketch>;
}

export type AnyGame = Game<unknown, unknown, unknown, unknown, unknown>;

export interface Setup<Settings> {
  readonly seats: number;
  readonly settings: Settings;
  /** The seat that the host named to begin, in a game where somebody begins. */
  readonly first: Seat | null;
}

export type Input =
  | { readonly type: 'move'; readonly seat: Seat; readonly move: Move }
  | { readonly type: 'deadline' }
  /** The holder left or was unseated. This may also arrive in a pause. */
  | { readonly type: 'leave'; readonly seat: Seat }
  /** Somebody now holds one of `Standing.openSeats`. */
  | { readonly type: 'take-seat'; readonly seat: Seat }
  | { readonly type: 'order'; readonly order: Order }
  /** No `deadline` or `outage` arrives between `pause` and `resume`. */
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  /**
   * Nobody could reach the bot in this span, or the machine's clock jumped over it. After a jump
   * back, `until` is before `from`. It arrives before any overdue deadline.
   */
  | { readonly type: 'outage'; readonly from: number; readonly until: number };

/** How long before its deadline an outage can matter to a game. Every game hears of a jump back. */
export const OUTAGE_HORIZON = 2 * 60 * 60 * 1000;

export interface Standing {
  /** Seats that the board lists as quiet or as holding the game up. */
  readonly holdingUp: readonly Seat[];
  /** Seats that their holder left and that a volunteer may take. */
  readonly openSeats: readonly Seat[];
}
