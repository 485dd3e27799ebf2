import { readMessageFiles } from '../../src/engine/words/files.ts';
import { ALL_LANGUAGES } from '../../src/engine/words/languages.ts';

// Tests name a control in English, whatever language it is shown in.

const BUTTON = /^((?:board-)?button-[a-z-]+) = (.+)$/gm;

function buttonsOf(language) {
  const text = [...readMessageFiles(language).values()].join('\n');
  return new Map([...text.matchAll(BUTTON)].map(([, id, label]) => [id, label]));
}

const english = buttonsOf('en');
/** Where a label has several meanings the first counts, and English comes first. */
const ENGLISH_LABELS = new Map(
  ALL_LANGUAGES.flatMap((language) =>
    [...buttonsOf(language)].map(([id, label]) => [label, english.get(id)]),
  ).reverse(),
);

const inEnglish = (label) => ENGLISH_LABELS.get(label) ?? label;

/** A menu's name stands before the colon of its placeholder. */
export function withEnglishLabels({ label, placeholder, options, ...control }) {
  return {
    ...control,
    ...(label && { label: inEnglish(label) }),
    ...(placeholder && {
      placeholder: placeholder.replace(/^.+?(?=\s?[:：(（]|$)/, inEnglish),
    }),
    ...(options && { options: options.map((one) => ({ ...one, label: inEnglish(one.label) })) }),
  };
}
