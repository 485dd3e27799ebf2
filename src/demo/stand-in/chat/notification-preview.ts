import { Flag } from './component-tree.ts';

/** The name of a person, role or channel. */
export type NameOf = (id: string) => string | undefined;

/** A request's body, or a message as it stands. */
interface NewMessage {
  content?: string | null;
  flags?: number | null;
}

/** Code and escaped characters, in which nothing is markup. */
const LITERAL = /\\([^\p{L}\p{N}\s])|```(?:\w*\n)?(.+?)\n?```|`([^`]+)`/gsu;
/** Lone surrogates stand in for literals meanwhile, because valid text has none. */
const FIRST_PLACEHOLDER = 0xdc00;
const PLACEHOLDER = /[\udc00-\udfff]/gu;

const LINE_MARKS = /^(?:>>> |> )?(?:#{1,3} +|-# +)?/gm;
const PAIRED_MARKS = /(\*\*|__|~~|\|\|)(.+?)\1(?!\*)|\*(?!\s)([^*]+)\*|\b_([^_]+)_\b/gs;

function withoutPairedMarks(text: string): string {
  return text.replace(PAIRED_MARKS, (_all, _mark, doubled, starred, underscored) =>
    withoutPairedMarks(doubled ?? starred ?? underscored),
  );
}

/**
 * Markdown as plain text. No source says that a lock screen hides a spoiler or formats a
 * `<t:…>`, so this takes the worse case: the first is shown, and the second stays as written.
 */
function plainText(markdown: string, nameOf: NameOf): string {
  const literals: string[] = [];
  const protect = (text: string): string =>
    String.fromCharCode(FIRST_PLACEHOLDER + literals.push(text) - 1);
  const marked = markdown
    .replace(LITERAL, (_all, escaped, block, code) => protect(escaped ?? block ?? code))
    .replace(/<(@|#)[!&]?(\w+)>/g, (_all, sigil, id) => protect(sigil + (nameOf(id) ?? 'unknown')))
    .replace(/<(\/[^:>]+):\d+>|<a?(:\w+:)\d+>/g, (_all, command, emoji) => command ?? emoji)
    .replace(/\[([^\]]+)]\(<?https?:[^)]+\)/g, '$1')
    .replace(LINE_MARKS, '');
  return withoutPairedMarks(marked)
    .replace(PLACEHOLDER, (it) => literals[it.charCodeAt(0) - FIRST_PLACEHOLDER] ?? it)
    .trim();
}

/**
 * What a lock screen shows of a new message to somebody whom it notifies, or nothing if it can
 * notify nobody. The preview of a Components V2 message is blank.
 */
export function notificationOf(
  { content, flags }: NewMessage,
  nameOf: NameOf = (id) => id,
): { preview: string } | undefined {
  const has = (flag: number): boolean => ((flags ?? 0) & flag) !== 0;
  if (has(Flag.silent) || has(Flag.ephemeral)) return undefined;
  return { preview: has(Flag.componentsV2) ? '' : plainText(content ?? '', nameOf) };
}
