import unhomoglyph from 'unhomoglyph';
import { plainLetters } from '../../engine/text/letters.ts';

/** The accents that languages are spelled with, as opposed to underlines and other decoration. */
const ACCENT = /[\u0300-\u0304\u0306-\u030d\u0313\u0314\u031b\u0323-\u0329\u032d-\u0331\u0342]/u;
const DECORATION = /[\u0300-\u036f]|[\u1ab0-\u1aff]|[\u1dc0-\u1dff]|[\u20d0-\u20ff]|\p{Me}/u;
const TAKES_ONLY_ACCENTS = /^$|[\P{L}\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u;

/** Unicode's look-alikes include letters, such as ด and ต, that their readers never confuse. */
const DISTINCT_TO_ITS_READERS =
  /[\p{sc=Thai}\p{sc=Hebrew}\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Armenian}\p{sc=Hangul}σ\u06ba\u06be\u06d2]/u;

/** Keeps the marks that spell a name: राम is not रीमा, nor Hùng Hưng. */
function undecorated(name: string): string {
  return name
    .replace(/(\P{M}?)(\p{M}+)/gu, (_, letter: string, marks: string) => {
      const spells = (mark: string): boolean =>
        ACCENT.test(mark) || !(TAKES_ONLY_ACCENTS.test(letter) || DECORATION.test(mark));
      return letter + [...new Set(marks)].filter(spells).join('');
    })
    .replace(/([ij])\u0307/g, '$1');
}

function outline(letters: string): string {
  const hasLatin = /[a-z]/i.test(letters);
  const outlines = Array.from(letters, (letter) => {
    const lookAlike = unhomoglyph(letter);
    const passesForLatin = hasLatin && /^[a-z]+$/i.test(lookAlike);
    return DISTINCT_TO_ITS_READERS.test(letter) && !passesForLatin ? letter : lookAlike;
  });
  return outlines.join('').replaceAll('เเ', 'แ').normalize();
}

/**
 * Two names that share any of these keys could be mistaken for each other. Each letter case has its own
 * key, because Ian passes for lan and lan for Lan, but Ian not for Lan. "@Ana" is a way to type Ana.
 */
export function likenesses(name: string): string[] {
  const letters = undecorated(plainLetters(name).replace(/^@+|\s/g, '')).replace(
    /\p{Script=Hangul}+/gu,
    (syllables) => syllables.normalize(),
  );
  const capitalised = letters.replace(/^./u, (first) => first.toUpperCase());
  return [letters, capitalised, undecorated(letters.toLowerCase()), letters.toUpperCase()].map(
    (spelling, index) => `${index} ${outline(spelling)}`,
  );
}
