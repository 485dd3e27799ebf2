/** What a control can be for. */
export const PURPOSES = [
  // A game's own choices: from the board, from a card, and the button that opens a form.
  'move',
  'pick',
  'write',
  // The lobby
  'join',
  'leave',
  'start',
  'add-practice',
  'drop-practice',
  'wait',
  'stop-waiting',
  // The table
  'card',
  'status',
  'story',
  'story-page',
  'hand-over',
  'notes',
  'resume',
  'take-seat',
  'approve',
  'agree',
  'object',
  'withdraw',
  'motions',
  'accept',
  'keep-open',
  'record',
  'confirm',
  'restore',
  // Private talk: the button that opens a form, the form, and what has been written
  'compose',
  'send',
  'messages',
  'inbox',
  'read-all',
  'mute',
  // The further pages of `/reveal`
  'sent',
  'seat-record',
  'true-story',
  // The server
  'games',
  'help',
  // Afterwards
  'play-again',
  'switch-game',
  'standings',
  'standings-page',
  'history',
  'recap',
  'chapter',
  'export',
  'remove-words',
] as const;

export type Purpose = (typeof PURPOSES)[number];

/** What a component's id says. Anyone who can see the message can read it. */
export interface Control {
  readonly gameId: string;
  readonly step: number;
  readonly purpose: Purpose;
  readonly args: readonly string[];
}

/** The game id of a control that belongs to no game. */
export const NO_GAME = 'none';

export interface Button {
  readonly label: string;
  readonly control: Control;
  readonly tone?: 'main' | 'good' | 'bad';
  /** It can also be reached another way, so a message that is full leaves it out. */
  readonly isSpare?: boolean;
}

export interface MenuOption {
  /** Unescaped. */
  readonly label: string;
  readonly value: string;
}

/** A pick of one. With no options it is left out, and with many it is shown in parts. */
export interface Menu {
  readonly control: Control;
  readonly placeholder: string;
  readonly options: readonly MenuOption[];
}

export function button(label: string, gameId: string, purpose: Purpose, ...args: string[]): Button {
  return { label, control: { gameId, step: 0, purpose, args } };
}
