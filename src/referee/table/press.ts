import type { Context, Decision } from './action.ts';
import { Refusal, type Request } from './request.ts';
import type { Control } from './screen/controls.ts';
import type { Form, Screen } from './screen/screen.ts';

/** A control as it comes back, with what was picked from its menu or typed into its form. */
export interface Press extends Control {
  readonly values: readonly string[];
  readonly text: string | null;
}

/** What a button, menu or form needs and does. */
export interface Handler {
  /**
   * Where it can be pressed, if not only in its game's channel. One for the `server` makes no move, and
   * so also outlasts a restore. One for `anywhere` has to act on the presser's own seat or place in line.
   */
  readonly worksIn?: 'channel-or-dm' | 'server' | 'anywhere';
  /** On a private message, its answer takes that message's place. */
  readonly replaces?: boolean;
  /** One that changes nothing can return its answer alone. */
  readonly does: (
    context: Context,
    request: Request,
    gameId: string,
    press: Press,
  ) => Decision<Screen | Form> | Screen | Form;
}

/** By purpose. Buttons stay on Discord for good, so a purpose is never renamed. */
export type Buttons = Readonly<Record<string, Handler>>;

export function neverOffered(): Refusal {
  return new Refusal('I never offered that, so nothing changed. `/status` shows the board.');
}

export function numberIn(arg: string | undefined): number {
  if (arg === undefined || !/^\d{1,6}$/.test(arg)) throw neverOffered();
  return Number(arg);
}
