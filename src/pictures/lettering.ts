import type { Lettering } from '../engine/contract/illustrator.ts';
import { at } from '../engine/seats.ts';
import { dejavu } from './fonts.ts';
import { drawableGraphemes, type Grapheme } from './graphemes.ts';
import { type Glyph, outlines, shaped, widthOf } from './shaping.ts';

/** What the referee adds to a name, such as " (12)" or " (bot) (2)". */
const SUFFIX = /( \((\d{1,3}|bot)\)){1,2}$/;
const KEPT_AT_END = 3;
const ELLIPSIS: Grapheme = { text: '…', font: dejavu };

interface Name {
  readonly graphemes: readonly Grapheme[];
  /** Shaped apart, so that it stays on the right of a right-to-left name. */
  readonly suffix: readonly Glyph[];
}

/** Opens the fonts that these names need. `names` are by seat. */
export async function letteringFor(names: readonly string[]): Promise<Lettering> {
  const prepared: Name[] = [];
  for (const name of names) {
    const suffix = SUFFIX.exec(name)?.[0] ?? '';
    const graphemes = await drawableGraphemes(name.slice(0, name.length - suffix.length));
    prepared.push({ graphemes, suffix: graphemes.length > 0 ? inDejavu(suffix) : [] });
  }
  return {
    width: (words) => widthOf(inDejavu(words)),
    name: (seat, room) => outlines(fitted(at(prepared, seat), room)),
  };
}

function inDejavu(text: string): Glyph[] {
  return text ? shaped([{ text, font: dejavu }]) : [];
}

/** Cuts from the middle, because similar names tend to differ at the end. */
function fitted({ graphemes, suffix }: Name, room: number): Glyph[] {
  const head = [...graphemes];
  const tail = suffix.length > 0 ? [] : head.splice(Math.max(1, head.length - KEPT_AT_END));
  let glyphs = [...shaped(graphemes), ...suffix];
  while (widthOf(glyphs) > room && head.length > 0) {
    if (head.length > 1 || tail.length === 0) head.pop();
    else tail.shift();
    if (head.at(-1)?.text === ' ') head.pop();
    glyphs = [...shaped([...head, ELLIPSIS, ...tail]), ...suffix];
  }
  return glyphs;
}
