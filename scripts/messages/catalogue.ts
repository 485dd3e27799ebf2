import {
  Junk,
  Message,
  type MessageReference,
  parse,
  Resource,
  type SelectExpression,
  serialize,
  type VariableReference,
  Visitor,
} from '@fluent/syntax';

/** What the checks need to know of one message. */
export interface Entry {
  readonly id: string;
  readonly file: string;
  /** As Fluent would write it, so that it does not depend on comments or layout. */
  readonly source: string;
  /** Those that it shows, or that choose between its meanings. */
  readonly neededValues: ReadonlySet<string>;
  /** Also those that only choose a plural form, or that its comment offers to translators. */
  readonly values: ReadonlySet<string>;
  /** The ids of other messages that it quotes. */
  readonly quotes: ReadonlySet<string>;
}

export interface Catalogue {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly problems: readonly string[];
}

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

class Uses extends Visitor {
  readonly needed = new Set<string>();
  readonly counts = new Set<string>();
  readonly quotes = new Set<string>();

  visitVariableReference({ id }: VariableReference): void {
    this.needed.add(id.name);
  }

  visitMessageReference({ id }: MessageReference): void {
    this.quotes.add(id.name);
  }

  visitSelectExpression({ selector, variants }: SelectExpression): void {
    const isPlural = variants.every(
      ({ key }) => key.type === 'Identifier' && PLURAL_FORMS.includes(key.name),
    );
    if (isPlural && selector.type === 'VariableReference') this.counts.add(selector.id.name);
    else this.visit(selector);
    for (const variant of variants) this.visit(variant);
  }
}

function entryOf({ id, value, comment }: Message, file: string): Entry {
  const uses = new Uses();
  if (value) uses.visit(value);
  const offered: readonly string[] = comment?.content.match(/(?<=^\$)\w+/gm) ?? [];
  return {
    id: id.name,
    file,
    source: serialize(new Resource([new Message(id, value)]), {}),
    neededValues: new Set([...uses.needed].filter((name) => !offered.includes(name))),
    values: new Set([...uses.needed, ...uses.counts, ...offered]),
    quotes: uses.quotes,
  };
}

/** `files` has the text of each by its name. */
export function catalogueOf(files: ReadonlyMap<string, string>): Catalogue {
  const entries = new Map<string, Entry>();
  const problems: string[] = [];
  for (const [file, text] of files) {
    for (const part of parse(text, {}).body) {
      if (part instanceof Junk) {
        const line = text.slice(0, part.span?.start).split('\n').length;
        problems.push(`${file}, line ${line}: ${part.annotations[0]?.message}`);
      }
      if (!(part instanceof Message)) continue;
      const entry = entryOf(part, file);
      if (entries.has(entry.id)) problems.push(`${file}: ${entry.id} is there twice`);
      if (part.attributes.length > 0)
        problems.push(`${file}: a line of ${entry.id} begins with a full stop`);
      entries.set(entry.id, entry);
    }
  }
  for (const { id, file, quotes } of entries.values()) {
    for (const quoted of quotes) {
      if (!entries.has(quoted)) problems.push(`${file}: ${id} quotes ${quoted}, which is missing`);
    }
  }
  return { entries, problems };
}
