import type { Messages } from '../../messages/ids.d.ts';
import { ALL_LANGUAGES, LANGUAGES, type Language } from './languages.ts';
import { type Vocabulary, vocabularyOf } from './vocabulary.ts';

// `say` speaks the language of whoever will read it. That is set around the code that words a message:
// by the router for an answer, by the draft for an announcement, and by the courier for a board or DM.
// It lasts for synchronous code only. Anywhere else, as on the command line, it is English.

export type MessageId = keyof Messages;

/** Those of the messages that take no values. */
export type PlainMessageId = {
  [Id in MessageId]: [Messages[Id]] extends [never] ? Id : never;
}[MessageId];

/** Words that are put off until it is known who reads them. */
export type Phrase = () => string;

export interface Languages {
  readonly reader: Language;
  /** The game's. Outside a game it is the reader's. */
  readonly table: Language;
}

let current: Vocabulary = vocabularyOf('en', 'en');

/** For a choice of ids, the values that any of them takes. */
type ValuesOf<Id extends MessageId> = [Messages[Id]] extends [never]
  ? []
  : [values: Record<Messages[Id], string | number>];

/** A message from `src/messages`. Values are put in as they are, so escape people's texts first. */
export function say<Id extends MessageId>(id: Id, ...[values]: ValuesOf<Id>): string {
  return current.format(id, values);
}

/** For a message that chooses between `[yes]` and `[no]`. */
export function yesOrNo(condition: unknown): 'yes' | 'no' {
  return condition ? 'yes' : 'no';
}

export function speaking<T>({ reader, table }: Languages, work: () => T): T {
  const outer = current;
  current = vocabularyOf(reader, table);
  try {
    return work();
  } finally {
    current = outer;
  }
}

export function inLanguage<T>(language: Language, work: () => T): T {
  return speaking({ reader: language, table: language }, work);
}

/** For what everybody has to see alike, even on a private card. */
export function inTableLanguage<T>(work: () => T): T {
  return inLanguage(current.table, work);
}

function readersFirst(): Language[] {
  return [...new Set([current.reader, current.table, ...ALL_LANGUAGES])];
}

/** For understanding what is typed. The reader's language comes first, and then the table's. */
export function inEveryLanguage<T>(work: () => T): T[] {
  return readersFirst().map((language) => inLanguage(language, work));
}

/** Like `inEveryLanguage`, but it stops at the first result. */
export function firstInAnyLanguage<T>(find: () => T | undefined): T | undefined {
  for (const language of readersFirst()) {
    const found = inLanguage(language, find);
    if (found !== undefined) return found;
  }
  return undefined;
}

export function currentLanguages(): Languages {
  return { reader: current.reader, table: current.table };
}

/** The reader's, for `Intl`. */
export function currentLocale(): string {
  return LANGUAGES[current.reader].locales[0];
}

/** For a constant that holds words. It is made once for each language that asks for it. */
export function perLanguage<T extends object>(make: () => T): () => T {
  const made = new Map<Vocabulary, T>();
  return () => {
    let value = made.get(current);
    if (value === undefined) {
      value = make();
      made.set(current, value);
    }
    return value;
  };
}
