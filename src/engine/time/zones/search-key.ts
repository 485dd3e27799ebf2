/** The words of a name without case, accents or punctuation. */
export function searchWords(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  return words
    .filter((word, index) => index > 0 || word !== 'the' || words.length === 1)
    .map((word) => (word === 'saint' ? 'st' : word));
}

/** Without spaces too, so that "são paulo", "Sao_Paulo" and "saopaulo" are the same. */
export function searchKey(text: string): string {
  return searchWords(text).join('');
}
