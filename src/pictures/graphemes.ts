import type { Font } from 'harfbuzzjs';
import { inAscii, withPlainLetters } from '../engine/text/letters.ts';
import { cleanText } from '../engine/text/text.ts';
import { FAMILIES, type Family, dejavu as latinFont } from './fonts.ts';

/** What a reader takes for one character, with the font that draws it. */
export interface Grapheme {
  readonly text: string;
  readonly font: Font;
}

const SEGMENTER = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Fonts have glyphs for some of these, but not the ones that the writer meant. */
const MEANINGLESS = /[\p{Private_Use}\ufffd]/gu;
/** Joiners and variation selectors steer the shaping, and need no glyph. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Hieroglyphs count as letters, but people use them as wings and brackets. */
const LETTER_OR_DIGIT = /(?!\p{sc=Egyptian_Hieroglyphs})[\p{L}\p{N}]/u;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;

const { dejavu, arabic, devanagari, thai, emoji } = FAMILIES;
const { simplifiedChinese, traditionalChinese, japanese, korean } = FAMILIES;
const EAST_ASIAN = [simplifiedChinese, traditionalChinese, japanese, korean];

/**
 * What no font has is spelled in Latin letters, or left out if it only adorns the name. `beside` is text
 * in the same language, which helps to tell Japanese from Chinese.
 */
export async function drawableGraphemes(name: string, beside = ''): Promise<Grapheme[]> {
  const plain = cleanText(withPlainLetters(name).replace(MEANINGLESS, ''));
  const eastAsian = eastAsianFamilies(plain + beside);
  const found: Grapheme[] = [];
  for (const { segment } of SEGMENTER.segment(plain)) {
    const grapheme = await drawablePart(segment, familiesFor(segment, eastAsian));
    if (grapheme) found.push(grapheme);
    else if (LETTER_OR_DIGIT.test(segment)) found.push(...inLatin(segment));
  }
  if (found.some(isInk) || name === '') return evenlySpaced(found);
  // Adornments are spelled too when they are all that there is, though some have no spelling.
  const spelled = inLatin(plain);
  return spelled.some(isInk) ? evenlySpaced(spelled) : inLatin('?');
}

function inLatin(text: string): Grapheme[] {
  return Array.from(inAscii(text, /./gu), (letter) => ({ text: letter, font: latinFont }));
}

/** What is left out can leave spaces side by side, or at an end. */
function evenlySpaced(graphemes: readonly Grapheme[]): Grapheme[] {
  const spaced = graphemes.filter(({ text }, index) => text !== ' ' || isInk(graphemes[index - 1]));
  return isInk(spaced.at(-1)) ? spaced : spaced.slice(0, -1);
}

function isInk(grapheme: Grapheme | undefined): boolean {
  return grapheme !== undefined && grapheme.text !== ' ';
}

/** The languages write some Han characters differently, so a name keeps to one if it can. */
function eastAsianFamilies(name: string): Family[] {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(name)) return [japanese, ...EAST_ASIAN];
  if (/\p{sc=Hangul}/u.test(name)) return [korean, ...EAST_ASIAN];
  const han = name.match(/\p{sc=Han}/gu) ?? [];
  const complete = EAST_ASIAN.find((family) => han.every((character) => family.lists(character)));
  return complete ? [complete, ...EAST_ASIAN] : EAST_ASIAN;
}

function familiesFor(text: string, eastAsian: readonly Family[]): Family[] {
  const families = [dejavu, devanagari, thai, ...eastAsian, emoji, arabic];
  if (EMOJI.test(text)) return [emoji, ...families];
  // DejaVu lacks some Urdu letters, and letters of two fonts would not meet where they join.
  return /^\p{scx=Arabic}/u.test(text) ? [arabic, ...families] : families;
}

/** A letter is still drawn when no font has it together with one of its marks. */
async function drawablePart(
  text: string,
  families: readonly Family[],
): Promise<Grapheme | undefined> {
  const whole = await withFont(text, families);
  if (whole) return whole;
  const [base = '', ...rest] = text;
  let part = await withFont(base, families);
  for (const character of rest) {
    if (part) part = (await withFont(part.text + character, families)) ?? part;
  }
  return part;
}

async function withFont(text: string, families: readonly Family[]): Promise<Grapheme | undefined> {
  const characters = [...text.replace(INVISIBLE, '')];
  if (characters.length === 0) return undefined;
  for (const family of families) {
    const font = await family.fontFor(characters);
    if (font) return { text, font };
  }
  return undefined;
}
