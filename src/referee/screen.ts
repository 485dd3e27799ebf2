import type { Choice } from '../engine/choices.ts';

export const VERBS = [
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

export type Verb = (typeof VERBS)[number];

/** What a component's id says. Anyone who can see the message can read it. */
export interface Control {
  readonly gameId: string;
  readonly step: number;
  readonly verb: Verb;
  readonly args: readonly string[];
}

/** The game id of a control that belongs to no game. */
export const NO_GAME = 'none';

export interface Button {
  readonly label: string;
  readonly control: Control;
  readonly tone?: 'main' | 'good' | 'bad';
}

/** A game's choices, with what it takes to show them. */
export interface Offer {
  readonly gameId: string;
  readonly step: number;
  readonly on: 'board' | 'card';
  readonly choices: readonly Choice[];
  /** By seat, unescaped. */
  readonly names: readonly string[];
}

/** Without a sketch, it is the picture of the finished game. */
export interface Picture {
  readonly gameId: string;
  readonly sketch?: unknown;
}

/** One message, before Discord's format. It is plain JSON, so that it can wait in the store. */
export interface Screen {
  readonly text: string;
  readonly colour?: number;
  readonly offer?: Offer;
  readonly buttons?: readonly Button[];
  /** The only user ids that the message may notify. */
  readonly ping?: readonly string[];
  readonly picture?: Picture;
  readonly file?: { readonly name: string; readonly content: string };
}

/** Asks for one line of text. */
export interface Form {
  readonly control: Control;
  readonly label: string;
  readonly maxLength: number;
}

export function button(label: string, gameId: string, verb: Verb, ...args: string[]): Button {
  return { label, control: { gameId, step: 0, verb, args } };
}

/** Discord takes 4,000 characters; the rest is left for pings and a line of warning. */
export const PAGE_LENGTH = 3600;

/** Cuts a long text at line ends. */
export function paginate(text: string): string[] {
  const pages: string[] = [];
  let page = '';
  for (const line of text.split('\n')) {
    if (page !== '' && page.length + line.length >= PAGE_LENGTH) {
      pages.push(page.trimEnd());
      page = '';
    }
    if (page !== '' || line !== '') page += `${line}\n`;
  }
  if (page !== '') pages.push(page.trimEnd());
  return pages;
}

/** Several messages for a long screen. The first pings, and the last has everything else. */
export function spread(screen: Screen): Screen[] {
  if (screen.text.length <= PAGE_LENGTH) return [screen];
  const { ping, ...rest } = screen;
  return paginate(screen.text).map((text, index, pages) => ({
    ...(index === pages.length - 1 ? rest : { colour: screen.colour }),
    ...(index === 0 && { ping }),
    text,
  }));
}
