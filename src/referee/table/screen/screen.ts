import type { Choice, OptionChoice } from '../../../engine/contract/choices.ts';
import type { Button, Control, Menu, MenuOption } from './controls.ts';

/** A game's choices, with what it takes to show them. */
export interface Offer {
  readonly gameId: string;
  readonly step: number;
  readonly on: 'board' | 'card';
  readonly choices: readonly Choice[];
  /** They keep their row, and those that are not among the choices are disabled. */
  readonly fixedButtons?: readonly OptionChoice[];
  /** Every control stays in its place, disabled. */
  readonly isPaused?: boolean;
  /** By seat, unescaped. */
  readonly names: readonly string[];
}

/** Without a sketch, it is the picture of the finished game. */
export interface Picture {
  readonly gameId: string;
  readonly sketch?: unknown;
  /** The pictures that the finished game's own had no room for. */
  readonly appendix?: boolean;
}

/** One message, before Discord's format. It is plain JSON, so that it can wait in the store. */
export interface Screen {
  readonly text: string;
  readonly colour?: number;
  readonly offer?: Offer;
  /** Above every other control, where a button can come and go without moving any. */
  readonly topButtons?: readonly Button[];
  readonly menus?: readonly Menu[];
  readonly buttons?: readonly Button[];
  readonly links?: readonly { readonly label: string; readonly url: string }[];
  /** It is the report of this step, to which DMs will link. */
  readonly reportOf?: number;
  /** It is the notice of the motion with this number. */
  readonly opensMotion?: number;
  /** It is a nudge, which is deleted once the game has left this step. */
  readonly onlyInStep?: number;
  /** Text below the controls, which lifts them clear of where another message's controls stood. */
  readonly footer?: string;
  /** In a channel, the only people whose phones it rings. */
  readonly ping?: readonly string[];
  /** As a DM, it rings. */
  readonly rings?: boolean;
  readonly picture?: Picture;
  readonly file?: { readonly name: string; readonly content: string };
}

/**
 * Whether it shows on a lock screen. Then its text must open with what to do, and hold no secret.
 * Every other message is sent silent.
 */
export function ringsPhones({ ping = [], rings = false }: Screen): boolean {
  return rings || ping.length > 0;
}

/** Asks for a text. */
export interface Form {
  readonly control: Control;
  /** The label, unless given. */
  readonly title?: string;
  readonly label: string;
  readonly maxLength: number;
  /** Markdown to read before writing. */
  readonly note?: string;
  /** What stands in the field to begin with. */
  readonly text?: string;
  readonly mayBeEmpty?: boolean;
  /** A pick of one that goes with the text. */
  readonly pick?: { readonly label: string; readonly options: readonly MenuOption[] };
}
