import unhomoglyph from 'unhomoglyph';
import { escapeMarkdown, MAX_NAME_LENGTH, tidy } from '../engine/text.ts';
import type { Person } from './request.ts';

/** Room is left for a number such as " (12)". */
const MAX_ESCAPED_LENGTH = MAX_NAME_LENGTH - 5;

/** These stand beside names in menus and on buttons. */
const RESERVED = ['Nobody', 'Not yet', 'My card', 'Confirm'];

const BIRDS = `Wren Finch Heron Plover Linnet Curlew Swift Dunlin Pipit Kestrel Avocet Bittern Crane
  Dipper Egret Fulmar Gannet Hoopoe Ibis Jackdaw Kite Lapwing Magpie Nuthatch Osprey Puffin Quail
  Rook Siskin Teal Umbrette Vireo Wagtail Whimbrel Bunting Chough Dotterel Eider Godwit Harrier
  Oriole Petrel`.split(/\s+/);

const PRACTICE_MARK = '🤖';

/** What to call a person: never blank, never too long, and never passing for a practice player. */
export function visibleName({ name, username }: Person): string {
  const shown = tidy(name.replaceAll(PRACTICE_MARK, '')) || tidy(username) || 'Player';
  if (escapeMarkdown(shown).length <= MAX_ESCAPED_LENGTH) return shown;
  const characters = [...shown].slice(0, MAX_ESCAPED_LENGTH);
  while (escapeMarkdown(characters.join('')).length >= MAX_ESCAPED_LENGTH) characters.pop();
  return `${characters.join('').trimEnd()}…`;
}

/** Names with the same likeness could be mistaken for each other. */
function likeness(name: string): string {
  const letters = name.normalize('NFKD').replace(/[\p{M}\p{Cf}\s]/gu, '');
  return unhomoglyph(unhomoglyph(letters).toLowerCase());
}

function isAlike(one: string, other: string): boolean {
  return likeness(one) === likeness(other) || one.toLowerCase() === other.toLowerCase();
}

export function distinctName(wanted: string, taken: readonly string[]): string {
  const others = [...RESERVED, ...taken];
  let name = wanted;
  for (let number = 2; others.some((other) => isAlike(name, other)); number++) {
    name = `${wanted} (${number})`;
  }
  return name;
}

export function practiceName(taken: readonly string[]): string {
  const mark = (bird: string): string => `${bird} ${PRACTICE_MARK}`;
  const bird = BIRDS.find((name) => !taken.includes(mark(name))) ?? 'Nightjar';
  return distinctName(mark(bird), taken);
}
