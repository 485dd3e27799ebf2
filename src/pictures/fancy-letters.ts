/** Mathematical, letterlike, circled, squared and fullwidth forms, which Unicode can undo. */
const STYLED =
  /[\u{1d400}-\u{1d7ff}\u24b6-\u24e9\u{1f130}-\u{1f149}\uff01-\uff5e]|(?=\p{L})[\u2102-\u2149]/gu;

/** Two alphabets of white capitals on black, which it cannot. */
const INVERTED = /[\u{1f150}-\u{1f169}\u{1f170}-\u{1f189}]/gu;
const FIRST_INVERTED = 0x1f150;
const INVERTED_ALPHABET_SPACING = 0x20;

/** "𝓛𝓾𝓷𝓪" becomes "Luna". NFKC of the whole name would also alter Thai vowels, ㅋㅋ and ™. */
export function withPlainLetters(name: string): string {
  return name
    .replace(STYLED, (letter) => letter.normalize('NFKC'))
    .replace(INVERTED, (letter) => {
      const index = ((letter.codePointAt(0) ?? 0) - FIRST_INVERTED) % INVERTED_ALPHABET_SPACING;
      return String.fromCharCode('A'.charCodeAt(0) + index);
    });
}
