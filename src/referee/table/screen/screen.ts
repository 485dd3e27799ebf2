import type { Choice, OptionChoice } from '../../../engine/contract/choices.ts';
import type { Language } from '../../../engine/words/languages.ts';
import type { Button, Control, Menu, MenuOption } from './controls.ts';

/** A game's choices, with what it takes to show them. */
export interface Offer {
  readonly gameId: string;
  readonly step: number;
  readonly on: 'board' | 'card';
  readonly choices: readonly Choice[];
  /** Buttons that always keep their row, and are disabled while they are not among `choices`. */
  readonly fixedButtons?: readonly OptionChoice[];
  /** Every control stays in its place, disabled. */
  readonly isPaused?: boolean;
  /** The reader's, for the words that its menus add. */
  readonly language: Language;
  /** By seat, unescaped. */
  readonly names: readonly string[];
}

/** Without a sketch, it is the picture of the finished game. */
export interface Picture {
  readonly gameId: string;
  readonly sketch?: unknown;
  /** Asks for the extra pictures, which hold what did not fit in the finished game's main picture. */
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
  /** The step that this message reports on, so that DMs can link to the message. */
  readonly reportOf?: number;
  /** The number of the motion that this message announces. */
  readonly opensMotion?: number;
  /** For a nudge: the message is deleted once the game has left this step. */
  readonly onlyInStep?: number;
  /** Text below the controls. It raises them, so that a second tap meant for an earlier message misses them. */
  readonly footer?: string;
  /** In a channel, the only people whose phones it rings. */
  readonly ping?: readonly string[];
  /** Sent as a DM, the message rings the phone. */
  readonly rings?: boolean;
  readonly picture?: Picture;
  readonly file?: { readonly name: string; readonly content: string };
}

/**
 * Whether the message shows on a lock screen. If so, its text must open with what to do, and hold no secret.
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
  /** A single-choice menu that is submitted with the text. */
  readonly pick?: {
    readonly label: string;
    /** For the further menus of a long list. */
    readonly laterLabel: string;
    readonly placeholder: string;
    readonly options: readonly MenuOption[];
  };
}
