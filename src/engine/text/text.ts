import type { TableInfo } from '../contract/table-info.ts';
import type { Seat } from '../seats.ts';
import { currentLocale, perLanguage, say } from '../words/say.ts';
import { withMarkupInWords } from './app-markup.ts';

/** The longest that `TableInfo.name` can be, escapes included. */
export const MAX_NAME_LENGTH = 45;

const MARKUP = /[\\*_~|`<>#[\]@:/]|^[-+]|(?<=^\d+)[.)]/g;
/** The blocks of Hebrew, Arabic and the other scripts that are written from right to left. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Replacing every plain space with itself would double the time that a long recap takes. */
const NOT_ONE_SPACE = /\s{2,}|[^\S ]/g;
const LEFT_TO_RIGHT_MARK = '\u200e';

/** Makes one line of somebody's text show as typed. discord.js's own escaper leaves too much. */
export function escapeMarkdown(text: string): string {
  const escaped = text.replace(NOT_ONE_SPACE, ' ').trim().replace(MARKUP, '\\$&');
  // Without the mark, neighbouring right-to-left names swap places and take each other's numbers.
  return RIGHT_TO_LEFT.test(escaped) ? escaped + LEFT_TO_RIGHT_MARK : escaped;
}

// Joiners and variation selectors stay: emoji and several scripts are spelled with them.
const INVISIBLE =
  /(?!\u200c|\u200d|\ufe0f)[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/gu;
/** Others stay only where they spell something: a form of a letter, or a flag such as Scotland's. */
const SPELLED_WITH_INVISIBLES =
  /(\p{Ideographic}[\u{e0100}-\u{e01ef}]|[\u1820-\u18aa][\u180b-\u180f]|\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f})/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** No script stacks more than four marks on a letter, and a pile of them covers the lines nearby. */
const PILED_MARKS = /([\p{Mn}\p{Me}]{4})[\p{Mn}\p{Me}]+/gu;
/** Marks that stand beside a letter make no pile, and Burmese needs five in all. */
const ENDLESS_MARKS = /(\p{M}{8})\p{M}+/gu;

/** One trimmed line with no invisible or direction-changing characters; empty if nothing shows. */
export function cleanText(text: string): string {
  const line = text
    .replace(/\s/g, ' ')
    .split(SPELLED_WITH_INVISIBLES)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(INVISIBLE, '')))
    .join('')
    .replace(/ +/g, ' ')
    .trim();
  if (!VISIBLE.test(line)) return '';
  return withMarkupInWords(line)
    .normalize()
    .replace(PILED_MARKS, '$1')
    .replace(ENDLESS_MARKS, '$1');
}

/** A time that each reader sees in their own zone. On a phone, `R` does not count down. */
export function timestamp(time: number, style: 't' | 'T' | 'd' | 'D' | 'f' | 'F' | 'R'): string {
  return `<t:${Math.ceil(time / 1000)}:${style}>`;
}

/** "1 turn", "2 turns". It is for the command line, which is in English. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const listFormats = perLanguage(() => ({
  and: new Intl.ListFormat(currentLocale(), { type: 'conjunction' }),
  or: new Intl.ListFormat(currentLocale(), { type: 'disjunction' }),
}));

/** "Ana", "Ana and Ben", "Ana, Ben and Cy". */
export function listed(items: readonly string[], lastJoin: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? (items[0] ?? '') : listFormats()[lastJoin].format(items);
}

/** "Ana, Ben, Cy". */
export function commaSeparated(items: readonly string[]): string {
  return items.join(say('between-items'));
}

/** For words that begin a line or stand on a button. */
export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Like `lines`, but on one line, with a space between the parts in the languages that have one. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(say('between-sentences'));
}

/** "Roles on death" for `roles-on-death`. */
export function idAsWords(id: string): string {
  return capitalised(id.replaceAll('-', ' '));
}

export function named(seats: readonly Seat[], info: TableInfo): string {
  return listed(seats.map((seat) => info.name(seat)));
}

/** Joins the parts that apply, so that a message can be written as a list with conditions. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

/** Like `lines`, with an empty line between the parts, and without the empty parts. */
export function paragraphs(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** "Ana, Ben and 3 more". */
export function listedUpTo(most: number, items: readonly string[]): string {
  if (items.length <= most) return listed(items);
  return listed([...items.slice(0, most - 1), say('and-more', { count: items.length - most + 1 })]);
}
