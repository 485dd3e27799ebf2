import { FluentBundle, FluentResource } from '@fluent/bundle';
import { readMessageFiles } from './files.ts';
import { LANGUAGES, type Language } from './languages.ts';

/** Controls on public messages have one name for the whole table, whatever language somebody reads. */
const BOARD_BUTTON = 'board-button-';

const resources = new Map<Language, FluentResource>();

/** A language is read at its first use, so one that nobody speaks takes no memory. */
function resourceOf(language: Language): FluentResource {
  let resource = resources.get(language);
  if (!resource) {
    resource = new FluentResource([...readMessageFiles(language).values()].join('\n'));
    resources.set(language, resource);
  }
  return resource;
}

/** The messages for somebody who reads one language, at a table that plays in the same or another. */
export class Vocabulary {
  readonly reader: Language;
  readonly table: Language;
  #bundle: FluentBundle | undefined;
  /** Most of a card is messages without values, which are the same every time. */
  readonly #fixed: Record<string, string> = {};

  constructor(reader: Language, table: Language) {
    this.reader = reader;
    this.table = table;
  }

  format(id: string, values?: Record<string, string | number>): string {
    if (values) return this.#fillIn(id, values);
    this.#fixed[id] ??= this.#fillIn(id);
    return this.#fixed[id];
  }

  /** It throws rather than use another language, which could show who has a rare role. */
  #fillIn(id: string, values?: Record<string, string | number>): string {
    this.#bundle ??= this.#load();
    const pattern = this.#bundle.getMessage(id)?.value;
    if (pattern === undefined || pattern === null) throw new Error(`No message ${id}`);
    return this.#bundle.formatPattern(pattern, values);
  }

  #load(): FluentBundle {
    const bundle = new FluentBundle(LANGUAGES[this.reader].locales[0], { useIsolating: false });
    bundle.addResource(resourceOf(this.reader));
    if (this.table !== this.reader) {
      const body = resourceOf(this.table).body.filter(({ id }) => id.startsWith(BOARD_BUTTON));
      bundle.addResource({ body } as FluentResource, { allowOverrides: true });
    }
    return bundle;
  }
}

const vocabularies: Partial<Record<Language, Partial<Record<Language, Vocabulary>>>> = {};

export function vocabularyOf(reader: Language, table: Language): Vocabulary {
  vocabularies[reader] ??= {};
  vocabularies[reader][table] ??= new Vocabulary(reader, table);
  return vocabularies[reader][table];
}
