import { onDemand } from '../../engine/on-demand.ts';
import { cleanText, escapeMarkdown, MAX_NAME_LENGTH } from '../../engine/text/text.ts';
import { inEveryLanguage, inTableLanguage, say } from '../../engine/words/say.ts';
import { wordList } from '../../engine/words/typed.ts';
import { likenesses } from './likeness.ts';
import type { Person } from './request.ts';

/** Room is left for a number such as " (12)". */
const MAX_ESCAPED_LENGTH = MAX_NAME_LENGTH - 5;

/** These words appear beside names in menus, on buttons and above messages, so no player may be called them. */
const reserved = onDemand(() =>
  inEveryLanguage(() => [
    say('button-nobody'),
    say('board-button-not-yet'),
    say('board-button-my-card'),
    say('button-confirm'),
    say('message-from-you'),
  ])
    .flat()
    .flatMap(likenesses),
);

const PRACTICE_MARK = '🤖';

/** Splits a text as a reader would, so that a flag or a family emoji stays whole. */
const CHARACTERS = new Intl.Segmenter('en', { granularity: 'grapheme' });

function unmarked(name: string): string {
  return cleanText(cleanText(name).replaceAll(PRACTICE_MARK, ''));
}

/** What to call a person: never blank, never too long, and never passing for a practice player. */
export function visibleName({ name, username }: Person): string {
  const shown =
    unmarked(name) || unmarked(username) || inTableLanguage(() => say('nameless-player'));
  if (escapeMarkdown(shown).length <= MAX_ESCAPED_LENGTH) return shown;
  const characters = Array.from(CHARACTERS.segment(shown), ({ segment }) => segment);
  while (escapeMarkdown(characters.join('')).length >= MAX_ESCAPED_LENGTH) characters.pop();
  return `${characters.join('').trimEnd()}…`;
}

export function distinctName(wanted: string, taken: readonly string[]): string {
  const others = new Set([...reserved(), ...taken.flatMap(likenesses)]);
  let name = wanted;
  for (let number = 2; likenesses(name).some((like) => others.has(like)); number++) {
    name = `${wanted} (${number})`;
  }
  return name;
}

/** For pictures and their alt text, where a word is plainer than a small robot. */
export function withMarkInWords(name: string): string {
  return name.replace(PRACTICE_MARK, '(bot)');
}

export function practiceName(taken: readonly string[]): string {
  const mark = (bird: string): string => `${bird} ${PRACTICE_MARK}`;
  const birds = inTableLanguage(() => wordList(say('practice-names')));
  const bird = birds.find((name) => !taken.includes(mark(name))) ?? 'Nightjar';
  return distinctName(mark(bird), taken);
}
