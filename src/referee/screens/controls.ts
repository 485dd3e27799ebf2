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
  // The table
  'card',
  'notes',
  'resume',
  'take-seat',
  'approve',
  'agree',
  'confirm',
  'restore',
  // Afterwards
  'play-again',
  'history',
  'recap',
  'chapter',
  'export',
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
}

export function button(label: string, gameId: string, purpose: Purpose, ...args: string[]): Button {
  return { label, control: { gameId, step: 0, purpose, args } };
}
