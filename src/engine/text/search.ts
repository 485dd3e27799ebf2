import unhomoglyph from 'unhomoglyph';
import { inAscii, plainLetters } from './letters.ts';

/** How well a typed text fits a name. Lower is better. */
export const FIT = {
  exact: 0,
  anyCase: 1,
  sameLetters: 2,
  wholeWords: 3,
  start: 4,
  wordStarts: 5,
  inside: 6,
} as const;

export type Fit = (typeof FIT)[keyof typeof FIT];

export interface Match<Item> {
  readonly item: Item;
  readonly fit: Fit;
}

/** Accents, and Hebrew and Arabic vowel points. The marks of other scripts are always typed. */
const OPTIONAL_MARKS = /(?=\p{M})([\u0300-\u036f]|[\u0591-\u0670]|[\u20d0-\u20ff])/gu;
const UNUSUAL_LATIN = /(?!\p{ASCII})[\p{Script=Latin}\u{1f1e6}-\u{1f1ff}]/gu;
const NOT_ASCII = /(?!\p{ASCII})[\p{L}\p{M}\p{N}]/gu;
const ONLY_ASCII = /^\p{ASCII}*$/u;
const GREEK_OR_CYRILLIC = /[\p{Script=Greek}\p{Script=Cyrillic}]/gu;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const EMOJI = /\p{Extended_Pictographic}/gu;

/** Usual spellings that a letter-by-letter transliteration misses: Mueller, Fyodor, Loukas. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/ä/g, 'ae'],
  [/[öø]/g, 'oe'],
  [/ü/g, 'ue'],
  [/å/g, 'aa'],
  [/đ/g, 'dj'],
  [/ё/g, 'yo'],
  [/ο[υύ]/g, 'ou'],
  [/([αε])[υύ](?=[θκξπστφχ])/g, '$1f'],
  [/([αε])[υύ]/g, '$1v'],
  [/^γ(?=[ιί])/g, 'y'],
];

/** In lower case and without accents. Latin letters become ASCII, and other scripts stay. */
export function wordsOf(text: string): string[] {
  const letters = inAscii(plainLetters(text).replace(OPTIONAL_MARKS, ''), UNUSUAL_LATIN);
  const folded = letters.toLowerCase().replaceAll('ς', 'σ').replace(/['’ʼ]/g, '');
  return folded.normalize().match(WORD) ?? [];
}

/** Evens out the rival ways to write Greek and Cyrillic in Latin: Yuliya, Yulia and Julia. */
function bySound(word: string): string {
  return word
    .replace(/[jy]/g, 'i')
    .replace(/[ck]h/g, 'h')
    .replaceAll('ph', 'f')
    .replaceAll('x', 'ks')
    .replaceAll('c', 'k')
    .replace(/^ie/, 'e')
    .replace(/(.)\1+/g, '$1');
}

function fitOfWords(name: readonly string[], typed: readonly string[]): Fit | null {
  const [letters, wanted] = [name.join(''), typed.join('')];
  if (letters === wanted) return FIT.sameLetters;
  if (typed.every((word) => name.includes(word))) return FIT.wholeWords;
  if (letters.startsWith(wanted)) return FIT.start;
  if (typed.every((part) => name.some((word) => word.startsWith(part)))) return FIT.wordStarts;
  return letters.includes(wanted) ? FIT.inside : null;
}

/** Only the name is transliterated, or typing 李 would find Lisa. */
function fitOfSpellings(name: string, typed: readonly string[]): Fit | null {
  // Most names have only one spelling, and a search may go through a thousand.
  if (ONLY_ASCII.test(name)) return fitOfWords(wordsOf(name), typed);
  const letters = plainLetters(name).normalize();
  const respelled = RESPELLINGS.reduce(
    (text, [from, to]) => text.replace(from, to),
    letters.toLowerCase(),
  );
  const inLatin = [letters, respelled].map((text) => wordsOf(inAscii(text, NOT_ASCII)));
  const fits = [wordsOf(name), ...inLatin].map((words) => fitOfWords(words, typed));

  if (letters.search(GREEK_OR_CYRILLIC) >= 0) {
    fits.push(...inLatin.map((words) => fitOfWords(words.map(bySound), typed.map(bySound))));
    // Among Latin letters, a Cyrillic Р stands for a P.
    const asItLooks = letters.replace(GREEK_OR_CYRILLIC, (letter) => unhomoglyph(letter));
    if (/[a-z]/i.test(letters)) fits.push(fitOfWords(wordsOf(asItLooks), typed));
  }
  return fits.filter((fit) => fit !== null).sort((one, other) => one - other)[0] ?? null;
}

/** `null` if the text does not fit. Emoji need not be typed, but those that are must be there. */
export function fitOf(name: string, typed: string): Fit | null {
  const text = typed.trim().normalize();
  if (name === text) return FIT.exact;
  if (name.toLowerCase() === text.toLowerCase()) return FIT.anyCase;
  if (text.match(EMOJI)?.some((emoji) => !name.includes(emoji))) return null;
  const words = wordsOf(text);
  if (words.length > 0) return fitOfSpellings(name, words);
  return name.includes(text) ? FIT.inside : null;
}

/** The items that the text fits, best first and otherwise in their order. */
export function search<Item extends { readonly name: string }>(
  items: readonly Item[],
  typed: string,
): Match<Item>[] {
  return items
    .flatMap((item) => {
      const fit = fitOf(item.name, typed);
      return fit === null ? [] : [{ item, fit }];
    })
    .sort((one, other) => one.fit - other.fit);
}
