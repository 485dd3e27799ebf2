import { createHash } from 'node:crypto';
import type { Catalogue, Entry } from './catalogue.ts';

/** In each translation's folder: by id, a fingerprint of the English that it was last checked against. */
export const CHECKED_FILE = 'checked-against.json';

export type Fingerprints = Readonly<Record<string, string>>;

function fingerprintOf({ source }: Entry): string {
  return createHash('sha256').update(source).digest('hex').slice(0, 8);
}

export function fingerprintsOf(english: Catalogue): Fingerprints {
  const pairs = [...english.entries].map(([id, entry]) => [id, fingerprintOf(entry)]);
  return Object.fromEntries(pairs.sort());
}

function without(some: Iterable<string>, others: Iterable<string>): string[] {
  const leftOut = new Set(others);
  return [...some].filter((one) => !leftOut.has(one));
}

function buttonsIn({ quotes }: Entry): string[] {
  return [...quotes].filter((id) => id.includes('button-'));
}

/** Commands and their options are typed in English in every language. */
function commandsIn({ source }: Entry): string[] {
  return source.match(/(?<=`)\/[a-z]+/g) ?? [];
}

function differences(english: Entry, translated: Entry): string[] {
  return [
    ...(translated.file === english.file ? [] : [`belongs in ${english.file}`]),
    ...without(english.neededValues, translated.neededValues).map((name) => `lacks $${name}`),
    ...without(translated.values, english.values).map((name) => `has an unknown $${name}`),
    ...without(buttonsIn(english), buttonsIn(translated)).map((id) => `does not quote { ${id} }`),
    ...without(commandsIn(english), commandsIn(translated)).map((name) => `lacks \`${name}\``),
  ];
}

/** What is missing, left over or built differently from the English. */
export function translationProblems(english: Catalogue, translation: Catalogue): string[] {
  const problems = [...translation.problems];
  for (const [id, entry] of english.entries) {
    const translated = translation.entries.get(id);
    const found = translated ? differences(entry, translated) : ['is missing'];
    problems.push(...found.map((problem) => `${entry.file}: ${id} ${problem}`));
  }
  for (const { id, file } of translation.entries.values()) {
    if (!english.entries.has(id)) problems.push(`${file}: ${id} is not in the English`);
  }
  return problems;
}

export function outdatedMessages(english: Catalogue, checked: Fingerprints): string[] {
  return [...english.entries.values()]
    .filter((entry) => checked[entry.id] !== fingerprintOf(entry))
    .map(({ id, file }) => `${file}: ${id} has not been checked against today's English`);
}
