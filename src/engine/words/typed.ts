import { inEveryLanguage, inLanguage, perLanguage, say } from './say.ts';

// What is typed in another language is put into English word by word, and then read as English is.

/** What a language says for each English word or phrase. Of two that share a word, the first has it. */
export type Glossary = readonly (readonly [english: string, words: readonly string[]])[];

interface Dictionary {
  readonly pattern: RegExp;
  readonly meanings: ReadonlyMap<string, string>;
}

/** For a message that lists words with commas between. */
export function wordList(message: string): string[] {
  return message
    .split(/[,\n]/)
    .map((word) => word.trim())
    .filter(Boolean);
}

export function numberWords(): Glossary {
  return say('typed-numbers')
    .split('\n')
    .map((words, index) => [String(index + 1), wordList(words)]);
}

/** In lower case, and without the accents that people leave off. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .replaceAll('’', "'")
    .toLowerCase();
}

function keyOf(word: string): string {
  return word.replace(/[ -]/g, '');
}

/** Latin words must stand alone. Japanese has no spaces, so its words count anywhere. */
function patternOf(word: string): string {
  const letters = word.replace(/[^\p{L}\p{N} -]/gu, '[$&]').replace(/[ -]/g, '[ -]?');
  const before = /^[a-z]/.test(word) ? '(?<![a-z])' : /^\d/.test(word) ? '(?<!\\d)' : '';
  return before + letters + (/[a-z]$/.test(word) ? '(?![a-z])' : '');
}

function dictionaryOf(glossary: Glossary): Dictionary {
  const entries = glossary.flatMap(([english, words]) =>
    words
      .flatMap((word) => [word, word.replace(/[äöü]/gi, '$&e')])
      .map((spelling) => [folded(spelling), english] as const),
  );
  const longestFirst = [...new Set(entries.map(([word]) => word))].sort(
    (one, other) => other.length - one.length,
  );
  return {
    pattern: new RegExp(longestFirst.map(patternOf).join('|'), 'g'),
    meanings: new Map(entries.toReversed().map(([word, english]) => [keyOf(word), english])),
  };
}

/**
 * A text is taken to be in the one language that explains most of its letters, since words such as
 * "am" belong to several. English wins a tie, and comes back as it was typed.
 */
export function intoEnglish(glossary: () => Glossary): (typed: string) => string {
  const dictionary = perLanguage(() => dictionaryOf(glossary()));
  return (typed) => {
    const text = folded(typed);
    const unexplained = ({ pattern }: Dictionary): number =>
      text.replace(pattern, '').replace(/\P{L}/gu, '').length;
    const english = inLanguage('en', dictionary);
    // Most texts end here, so that no other language is loaded for them.
    if (unexplained(english) === 0) return typed.normalize('NFKC');
    const best = inEveryLanguage(dictionary).reduce(
      (found, next) => (unexplained(next) < unexplained(found) ? next : found),
      english,
    );
    if (best === english) return typed.normalize('NFKC');
    return text
      .replace(best.pattern, (word) => ` ${best.meanings.get(keyOf(word))} `)
      .replace(/ +/g, ' ')
      .trim();
  };
}
