import type { Choice } from '../../engine/choices.ts';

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

/** Discord takes 4,000 characters; the rest is left for a heading or a line of warning. */
export const PAGE_LENGTH = 3600;

/** Cuts a long text at line ends, and within a line only if that is longer than a page. */
export function paginate(text: string): string[] {
  return pagesOf(text, PAGE_LENGTH);
}

function pagesOf(text: string, room: number): string[] {
  const pages: string[] = [];
  let page = '';
  for (const line of text.split('\n').flatMap((whole) => piecesOf(whole, room))) {
    if (page !== '' && page.length + line.length >= room) {
      pages.push(page.trimEnd());
      page = '';
    }
    if (page !== '' || line.trim() !== '') page += `${line}\n`;
  }
  if (page !== '') pages.push(page.trimEnd());
  return pages;
}

function piecesOf(line: string, room: number): string[] {
  if (line.length <= room) return [line];
  // An escape and a character beyond the basic plane each stay whole, and take up to three units.
  return line.match(new RegExp(`(?:\\\\?.){1,${Math.floor(room / 3)}}`, 'gsu')) ?? [];
}

/** Several messages for a long screen. The first pings, and the last has everything else. */
export function splitScreen(screen: Screen): Screen[] {
  const { ping, ...rest } = screen;
  const room = PAGE_LENGTH - (ping ?? []).map((id) => `<@${id}> `).join('').length;
  if (screen.text.length <= room) return [screen];
  return pagesOf(screen.text, room).map((text, index, pages) => ({
    ...(index === pages.length - 1 ? rest : { colour: screen.colour }),
    ...(index === 0 && { ping }),
    text,
  }));
}
