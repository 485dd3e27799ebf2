import { cleanText, escapeMarkdown } from './text.ts';

/** Like `cleanText`, but it keeps the lines that show anything apart. */
export function cleanLines(text: string): string {
  return text
    .split(/[\n\v\f\r\u0085\u2028\u2029]/)
    .map(cleanText)
    .filter((line) => line !== '')
    .join('\n');
}

/** Somebody's clean lines. Each is quoted, so that none can pass for the bot's own words. */
export function quoted(text: string): string {
  return text
    .split('\n')
    .map((line) => `> ${escapeMarkdown(line)}`)
    .join('\n');
}
