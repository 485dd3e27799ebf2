import type { Seat } from '../seats.ts';
import type { Phrase } from '../words/say.ts';

export const MAX_MESSAGE_LENGTH = 500;
export const MAX_MESSAGE_LINES = 20;
/** For each player and each audience apart, or what is left of one could give away another. */
export const MESSAGES_A_TURN = 30;

/**
 * - `one`: the writer picks one of the members.
 * - `group`: all who are members when it is sent.
 * - `room`: all who are members when they look, so also those who come later.
 * - `diary`: its writer and, once the game has ended, everyone. It has one entry a turn.
 */
export type Reach = 'one' | 'group' | 'room' | 'diary';

/** Whom a text can be for. Messages never reach the rules, and have no public effect. */
export interface Audience<View> {
  /** It is stored, and goes into the ids of its writer's controls. */
  readonly id: string;
  /** On its button. */
  readonly label: Phrase;
  /** What one such message is called, such as "whisper". */
  readonly noun: Phrase;
  readonly reach: Reach;
  /** Who will read it, for the form. */
  readBy(view: View): string;
  /** That the viewer is in it is a secret, so their phone must not ring for it alone. */
  isSecret?(view: View): boolean;
  /** The others whom the viewer knows to be in it, or `null` if the viewer is not in it. */
  members(view: View): readonly Seat[] | null;
}

export interface Talk<View> {
  readonly audiences: readonly Audience<View>[];
  /** What messages are dated and rationed by. */
  turn(view: View): number;
}

/** For the recap. */
export interface Diaries {
  /** The turns in which anybody wrote. */
  readonly turns: readonly number[];
  entriesOf(turn: number): DiaryEntry[];
}

export interface DiaryEntry {
  /** The number of its writer among the account's holders. */
  readonly writer: number;
  /** Unescaped. */
  readonly text: string;
}

/** The audiences that the viewer is in now. */
export function audiencesOf<View>(talk: Talk<View>, view: View): Audience<View>[] {
  return talk.audiences.filter((audience) => audience.members(view) !== null);
}
