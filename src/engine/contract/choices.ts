import { z } from 'zod';
import { type Seat, seatSchema } from '../seats.ts';
import { say } from '../words/say.ts';

interface ChoiceBasics {
  /** Lower-case letters and hyphens, unique among a view's choices. It goes into component ids. */
  readonly verb: string;
  readonly label: string;
  /** Making it changes nothing public, so the board is left alone unless the game moves on. */
  readonly silent?: boolean;
  /** Made with the board's controls, and not repeated on the card. */
  readonly boardOnly?: boolean;
  /** Shown like any other control, so that everyone's look alike, but refused with this reason. */
  readonly barred?: string;
  /** It would undo something, so it takes a private `Confirm` after this question. */
  readonly question?: string;
}

/** One button. */
export interface OptionChoice extends ChoiceBasics {
  readonly kind: 'option';
  readonly tone?: 'main' | 'good' | 'bad';
  /** It is seldom wanted, so it stands behind the card's `More` button. */
  readonly isUnderMore?: boolean;
}

/** Exactly `count` different players, from a menu or from a button each. */
export interface PlayersChoice extends ChoiceBasics {
  readonly kind: 'players';
  readonly among: readonly Seat[];
  readonly count: number;
  /** Lets the player pick no one, which is a move with no seats, and names that answer. */
  readonly nobody?: string;
  /** A few words that the menu shows after the label until there is a pick. */
  readonly hint?: string;
  /** The pick on record, shown after the label. Empty means `nobody`. */
  readonly picked?: readonly Seat[];
  readonly asButtons?: boolean;
  /**
   * It takes a private `Confirm`, and cannot be changed after that. The rules first get the pick as
   * an `unconfirmed` move, which is silent. They keep the latest as `picked`, which alone can be
   * confirmed, and count it if time runs out.
   */
  readonly sealed?: boolean;
}

/** A text from a menu of suggestions, or the player's own through a form. */
export interface TextChoice extends ChoiceBasics {
  readonly kind: 'text';
  readonly suggestions: readonly string[];
  readonly writeLabel: string;
  readonly maxLength: number;
}

export type Choice = OptionChoice | PlayersChoice | TextChoice;

/** An option with this verb has no button of its own: opening one's card makes the move. */
export const OPEN_CARD = 'open-card';

export const moveSchema = z.object({
  verb: z.string(),
  seats: z.array(seatSchema).optional(),
  text: z.string().optional(),
  /** The text came from the menu, so it has to be one of the suggestions. */
  suggested: z.boolean().optional(),
  /** The pick of a `sealed` choice, before its `Confirm`. */
  unconfirmed: z.boolean().optional(),
});

export type Move = z.infer<typeof moveSchema>;

/** Without a `reason`, the game's wording says why that move is not on offer. */
export type Verdict =
  | { readonly allowed: true; readonly choice: Choice }
  | { readonly allowed: false; readonly reason?: string };

/** The only check of a move. It sees choices and no state, so it cannot depend on a secret. */
export function judge(choices: readonly Choice[], move: Move): Verdict {
  const choice = choices.find((offer) => offer.verb === move.verb);
  if (!choice) return { allowed: false };
  if (choice.barred) return { allowed: false, reason: choice.barred };
  switch (choice.kind) {
    case 'option':
      if (move.seats !== undefined || move.text !== undefined) return { allowed: false };
      return { allowed: true, choice };
    case 'players':
      return judgePlayers(choice, move);
    case 'text':
      return judgeText(choice, move);
  }
}

export function isSealed(choice: Choice): choice is PlayersChoice & { readonly sealed: true } {
  return choice.kind === 'players' && choice.sealed === true;
}

function judgePlayers(choice: PlayersChoice, { seats, text }: Move): Verdict {
  if (seats === undefined || text !== undefined) return { allowed: false };
  if (seats.length === 0 && choice.nobody) return { allowed: true, choice };
  if (seats.length !== choice.count || new Set(seats).size !== seats.length) {
    return { allowed: false, reason: say('pick-players', { count: choice.count }) };
  }
  if (!seats.every((seat) => choice.among.includes(seat))) return { allowed: false };
  return { allowed: true, choice };
}

function judgeText(choice: TextChoice, { seats, text, suggested }: Move): Verdict {
  if (text === undefined || seats !== undefined) return { allowed: false };
  if (suggested && !choice.suggestions.includes(text)) {
    return { allowed: false, reason: say('not-on-the-list') };
  }
  if (text === '') return { allowed: false, reason: say('text-is-blank') };
  const length = [...text].length;
  if (length > choice.maxLength) {
    return {
      allowed: false,
      reason: say('text-too-long', { length, most: choice.maxLength }),
    };
  }
  return { allowed: true, choice };
}
