import { parse } from '@fluent/syntax';
import { readMessageFiles } from '../../src/engine/words/files.ts';
import { ALL_LANGUAGES } from '../../src/engine/words/languages.ts';

const patterns = ALL_LANGUAGES.map((language) => {
  const { body } = parse([...readMessageFiles(language).values()].join('\n'), { withSpans: false });
  return new Map(body.flatMap(({ id, value }) => (id ? [[id.name, value]] : [])));
});

function sourceOf({ elements }) {
  const parts = elements.map(({ value, expression }) => {
    if (value !== undefined) return value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    if (!expression.variants) return '[^\\n]*?';
    return `(?:${expression.variants.map((variant) => sourceOf(variant.value)).join('|')})`;
  });
  // A search for what begins with a value would start again at every letter.
  return parts.join('').replace(/^\[\^\\n\]\*\?/, '');
}

/** Finds any of these messages in a text, in any language and with any values. */
export function anyWording(...ids) {
  return new RegExp(patterns.flatMap((byId) => ids.map((id) => sourceOf(byId.get(id)))).join('|'));
}
