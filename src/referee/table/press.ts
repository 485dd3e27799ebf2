import { sentences } from '../../engine/text/text.ts';
import type { Phrase } from '../../engine/words/say.ts';
import { say } from '../../engine/words/say.ts';
import type { Context, Decision } from './action.ts';
import { Refusal, type Request } from './request.ts';
import type { Control } from './screen/controls.ts';
import type { Errand } from './screen/errand.ts';
import type { Form, Screen } from './screen/screen.ts';

/** A control as it comes back, with what was picked from its menu or typed into its form. */
export interface Press extends Control {
  readonly values: readonly string[];
  readonly text: string | null;
  /** It came just after the same person's press on another control, which may have moved this one under their finger. */
  readonly mayBeDoubleTap: boolean;
}

/** What a button, menu or form needs and does. */
export interface Handler {
  /**
   * Where the control works; by default, only in its game's channel. A `server` control also works after a
   * restore, so it must make no move. An `anywhere` control must act only on the presser's own seat or place in line.
   */
  readonly worksIn?: 'channel-or-dm' | 'server' | 'anywhere';
  /** If the control is on a private message, the answer replaces that message. */
  readonly replaces?: boolean;
  /** For a button that starts, leaves, replaces or ends a game: what to ask first if the press may be a double tap. */
  readonly ifDoubleTap?: Phrase;
  /** A handler that changes nothing can return just a screen, a form or an errand. */
  readonly does: (
    context: Context,
    request: Request,
    gameId: string,
    press: Press,
  ) => Decision<Screen | Form> | Screen | Form | Errand;
}

/** By purpose. Buttons stay on Discord for good, so a purpose is never renamed. */
export type Buttons = Readonly<Record<string, Handler>>;

export function neverOffered(): Refusal {
  return new Refusal(say('unknown-button'));
}

export function numberIn(arg: string | undefined): number {
  if (arg === undefined || !/^\d{1,6}$/.test(arg)) throw neverOffered();
  return Number(arg);
}

/** Asks whether a press was meant. `Confirm` is the same control again, so nothing has to be stored. */
export function askAboutDoubleTap(
  { gameId, step, purpose, args }: Press,
  question: string,
): Screen {
  return {
    text: sentences(say('double-tap'), question),
    buttons: [
      { label: say('button-confirm'), control: { gameId, step, purpose, args }, tone: 'main' },
    ],
  };
}
