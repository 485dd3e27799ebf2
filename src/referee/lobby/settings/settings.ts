import { isDeepStrictEqual } from 'node:util';
import { type Field, isInRange, rangeText } from '../../../engine/contract/fields.ts';
import { asFields, type Option, type TypedValues } from '../../../engine/contract/options.ts';
import { cleanText } from '../../../engine/text/text.ts';
import { languageOfCode } from '../../../engine/words/languages.ts';
import type { Phrase } from '../../../engine/words/say.ts';
import { inLanguage, say } from '../../../engine/words/say.ts';
import type { Language } from '../../../messages/languages.ts';
import type { Details } from '../../table/details.ts';
import { LANGUAGE } from '../../table/languages.ts';
import { Refusal } from '../../table/request.ts';
import { bold, type Table } from '../../table/table.ts';
import { readTitle, TITLE } from './title.ts';

/** One thing that the host can change in a lobby. */
export interface Setting {
  readonly field: Field;
  /** As it would be typed, or null if it is left out. */
  readonly current: string | null;
  /** What typing this would make of it. Null leaves it out. */
  changedTo(typed: string | null): SettingChange;
}

export interface SettingChange {
  readonly details?: Partial<Pick<Details, 'title' | 'settings'>>;
  readonly language?: Language;
  readonly isNew: boolean;
  /** What then holds, for the players. */
  readonly sentence: Phrase;
}

export function settingsOf(table: Table): Setting[] {
  const options = Object.entries(table.game.options);
  return [
    titleSetting(table),
    languageSetting(table),
    ...options.flatMap((entry) => optionSetting(table, ...entry) ?? []),
  ];
}

function languageSetting(table: Table): Setting {
  return {
    field: LANGUAGE,
    current: table.language,
    changedTo(typed) {
      const language = languageOfCode(typed) ?? table.language;
      return {
        language,
        isNew: language !== table.language,
        sentence: () => inLanguage(language, () => say('language-is')),
      };
    },
  };
}

function titleSetting({ details }: Table): Setting {
  return {
    field: TITLE,
    current: details.title,
    changedTo(typed) {
      const title = typed === null ? null : readTitle(typed);
      const sentence = (): string =>
        title === null ? say('title-none') : say('title-is', { title: bold(title) });
      return { details: { title }, isNew: title !== details.title, sentence };
    },
  };
}

function optionSetting(
  { game, details }: Table,
  key: string,
  option: Option<unknown>,
): Setting | null {
  const [field] = option.fields;
  if (!field || !option.asTyped) return null;
  const before = details.settings as Readonly<Record<string, unknown>>;
  return {
    field,
    current: option.asTyped(before[key]),
    changedTo(typed) {
      const read = option.read(asFields(typed === null ? {} : valueFor(field, typed)), null);
      if ('refusal' in read) throw new Refusal(read.refusal);
      const { setting } = read.value;
      return {
        details: { settings: game.settings.parse({ ...before, [key]: setting }) },
        isNew: !isDeepStrictEqual(setting, before[key]),
        sentence: () => option.line(setting),
      };
    },
  };
}

/** Discord checks the options of a command, but nothing that comes from a form. */
function valueFor(field: Field, typed: string): TypedValues {
  if (field.type !== 'integer' && field.type !== 'choice') return { [field.name]: typed };
  const text = cleanText(typed).normalize('NFKC');
  const value = field.type === 'integer' && /^\d+$/.test(text) ? Number(text) : text;
  if (isInRange(field, value)) return { [field.name]: value };
  throw new Refusal(
    field.type === 'integer'
      ? say('takes-a-number', { option: field.name, range: rangeText(field) })
      : say('takes-one-of', { option: field.name, range: rangeText(field) }),
  );
}
