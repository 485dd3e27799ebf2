import { parse } from '@fluent/syntax';
import { readMessageFiles } from '../../src/engine/words/files.ts';
import { inLanguage, say } from '../../src/engine/words/say.ts';

// Lets a script that is written for the English read another language. It knows the messages of one
// line without choices, which is enough to find its way.

/** They would be taken for a part of a message's first value. */
const LINE_MARKS = /^(-#|#+|-) /gm;

const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function sourceOf(elements, names) {
  return elements
    .map(({ value, expression }, index) => {
      if (value !== undefined) return literal(value);
      names.push(expression.type === 'VariableReference' ? expression.id.name : null);
      return index === elements.length - 1 ? '(.*)' : '(.*?)';
    })
    .join('');
}

function readersOf(language) {
  const { body } = parse([...readMessageFiles(language).values()].join('\n'), { withSpans: false });
  return body
    .filter(
      ({ id, value }) =>
        id && !id.name.startsWith('typed-') && value.elements.some((one) => one.value),
    )
    .map(({ id, value: { elements } }) => {
      const names = [];
      const source = sourceOf(elements, names);
      const [clue] = elements
        .map(({ value = '' }) => value)
        .sort((one, other) => other.length - one.length);
      return {
        id: id.name,
        names,
        clue,
        inside: new RegExp(source),
        whole: new RegExp(`^${source}$`),
      };
    })
    .sort((one, other) => other.clue.length - one.clue.length);
}

function english({ id, names }, found, translate = (value) => value) {
  const values = Object.fromEntries(
    names.map((name, index) => [name, translate(found[index + 1])]),
  );
  try {
    return inLanguage('en', () => say(id, { count: 2, ...values }));
  } catch {
    // The English needs a value that this language leaves out.
    return '';
  }
}

export function backToEnglish(language) {
  const readers = readersOf(language);
  const candidates = (text) => readers.filter(({ clue }) => text.includes(clue));
  return {
    /** The text, followed by the English of every message that is found in it. */
    text: (text) =>
      [
        text,
        ...candidates(text).flatMap((reader) => {
          const found =
            reader.inside.exec(text.replace(LINE_MARKS, '')) ?? reader.inside.exec(text);
          return found ? english(reader, found) : [];
        }),
      ].join('\n'),
    label(label) {
      const reader = candidates(label).find(({ whole }) => whole.test(label));
      return reader ? english(reader, reader.whole.exec(label)) : label;
    },
  };
}
