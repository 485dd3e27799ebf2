import type anyAscii from 'any-ascii';
import { loadPackage, onDemand } from '../on-demand.ts';

/** Small capitals, and letters in black circles and squares, which Unicode does not normalise. */
const FANCY = /[ʙɢʜɪʟɴʀʏꜰꜱ\u1d00-\u1d22\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}]/gu;

const transliterator = onDemand((): typeof anyAscii => loadPackage('any-ascii').default);

/** Respells what `letters` matches. The tables take 6 MB, so they load for the first such letter. */
export function inAscii(text: string, letters: RegExp): string {
  return text.replace(letters, (letter) => transliterator()(letter));
}

/** Ordinary letters for fancy ones, with each mark apart from its letter, and nothing invisible. */
export function plainLetters(text: string): string {
  // U+0640 only stretches an Arabic word.
  return inAscii(text, FANCY)
    .normalize('NFKD')
    .replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}\u0640]/gu, '');
}

/** Mathematical, letterlike, circled, squared and fullwidth forms, which Unicode can undo. */
const STYLED =
  /[\u{1d400}-\u{1d7ff}\u24b6-\u24e9\u{1f130}-\u{1f149}\uff01-\uff5e]|(?=\p{L})[\u2102-\u2149]/gu;

/** For drawing: "𝓛𝓾𝓷𝓪" becomes "Luna". Normalising all of it would also alter Thai vowels, ㅋㅋ and ™. */
export function withPlainLetters(name: string): string {
  return inAscii(name, FANCY).replace(STYLED, (letter) => letter.normalize('NFKC'));
}
