import type { Seat } from '../seats.ts';
import type { Change, Moment } from './changes.ts';
import type { Move } from './choices.ts';
import type { Order } from './orders.ts';

export type Input =
  | { readonly type: 'move'; readonly seat: Seat; readonly move: Move }
  | { readonly type: 'deadline' }
  /** The holder left or was unseated. This may also arrive in a pause. */
  | { readonly type: 'leave'; readonly seat: Seat }
  /** Somebody now holds one of `Standing.openSeats`. */
  | { readonly type: 'take-seat'; readonly seat: Seat }
  | { readonly type: 'order'; readonly order: Order }
  /** The settings that `Season.reschedule` gave. This may also arrive in a pause. */
  | { readonly type: 'reschedule'; readonly settings: unknown }
  /** No `deadline` or `outage` arrives between `pause` and `resume`. */
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  /**
   * Nobody could reach the bot in this span, or the machine's clock jumped over it. After a jump
   * back, `until` is before `from`. It arrives before any overdue deadline.
   */
  | { readonly type: 'outage'; readonly from: number; readonly until: number }
  /** The game has been put back to a backup, and later moves are lost. It also arrives in a pause. */
  | { readonly type: 'restore' };

/** An order has no handler, since its declaration says what it does. */
export type HandledType = Exclude<Input['type'], 'order'>;
export type InputOf<Type extends HandledType> = Extract<Input, { type: Type }>;

/** What a game does with each type of input. */
export type AllHandlers<State, News> = {
  readonly [Type in HandledType]: (
    state: State,
    input: InputOf<Type>,
    moment: Moment,
  ) => Change<State, News>;
};

/** Without a handler, `leave` ends the game and any other input changes nothing. */
export type Handlers<State, News> = Pick<AllHandlers<State, News>, 'move'> &
  Partial<AllHandlers<State, News>>;
