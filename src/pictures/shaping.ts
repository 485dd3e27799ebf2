import type { Bidi } from 'bidi-js';
import { Buffer, BufferFlag, Direction, type Font, shape } from 'harfbuzzjs';
import { loadPackage } from '../engine/on-demand.ts';
import { UNITS_PER_EM } from './fonts.ts';
import type { Grapheme } from './graphemes.ts';

// Its typings describe a default export, which its CommonJS build does not have.
const bidi: Bidi = loadPackage('bidi-js')();
const buffer = new Buffer();

/** Its lengths are in font units. */
export interface Glyph {
  readonly font: Font;
  readonly id: number;
  readonly advance: number;
  readonly xOffset: number;
  readonly yOffset: number;
}

/** A stretch of text in one font and one direction. */
interface Run {
  readonly font: Font;
  /** The embedding level, which is odd for right to left. */
  readonly level: number;
  readonly start: number;
  length: number;
}

/** The glyphs from left to right. The first letter decides the direction of the whole. */
export function shaped(graphemes: readonly Grapheme[]): Glyph[] {
  const text = graphemes.map((grapheme) => grapheme.text).join('');
  // bidi-js reads UTF-16 units, and would take either half of an emoji for a Latin letter.
  const directions = text.replace(/[\u{10000}-\u{10ffff}]/gu, (character) =>
    /\p{L}/u.test(character) ? 'aa' : '**',
  );
  const embedding = bidi.getEmbeddingLevels(directions);
  const order = bidi.getReorderedIndices(directions, embedding);
  return runsOf(graphemes, embedding.levels)
    .sort((one, other) => order.indexOf(one.start) - order.indexOf(other.start))
    .flatMap((run) => shapeRun(text, run));
}

/** In ems. */
export function widthOf(glyphs: readonly Glyph[]): number {
  return glyphs.reduce((sum, { advance }) => sum + advance, 0) / UNITS_PER_EM;
}

/** SVG paths at one unit to the em, from the origin along the baseline. */
export function outlines(glyphs: readonly Glyph[]): string {
  if (glyphs.length === 0) return '';
  let x = 0;
  const paths = glyphs.map(({ font, id, advance, xOffset, yOffset }) => {
    const place = `translate(${x + xOffset} ${yOffset})`;
    x += advance;
    return `<path transform="${place}" d="${font.glyphToPath(id)}"/>`;
  });
  return `<g transform="scale(${1 / UNITS_PER_EM} ${-1 / UNITS_PER_EM})">${paths.join('')}</g>`;
}

function runsOf(graphemes: readonly Grapheme[], levels: Uint8Array): Run[] {
  const runs: Run[] = [];
  let start = 0;
  for (const { text, font } of graphemes) {
    const level = levels[start] ?? 0;
    const last = runs.at(-1);
    if (last?.font === font && last.level === level) last.length += text.length;
    else runs.push({ font, level, start, length: text.length });
    start += text.length;
  }
  return runs;
}

function shapeRun(text: string, { font, level, start, length }: Run): Glyph[] {
  buffer.reset();
  buffer.addText(text, start, length);
  buffer.setDirection(level % 2 === 1 ? Direction.RTL : Direction.LTR);
  buffer.setFlags(BufferFlag.REMOVE_DEFAULT_IGNORABLES | BufferFlag.DO_NOT_INSERT_DOTTED_CIRCLE);
  buffer.guessSegmentProperties();
  shape(font, buffer);
  const positions = buffer.getGlyphPositions();
  return buffer.getGlyphInfos().map(({ codepoint: id }, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    return { font, id, advance: xAdvance, xOffset, yOffset };
  });
}
