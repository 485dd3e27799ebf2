import { MAX_MESSAGE_LENGTH } from '../../../engine/contract/talk.ts';
import { lines } from '../../../engine/text/text.ts';
import { cleanLines, quoted } from '../../../engine/text/typed-lines.ts';
import { say } from '../../../engine/words/say.ts';

/** A form is gone once it is submitted, so an answer that turns it down hands its text back. */
export function withTextKept(answer: string, typed: string | null): string {
  // Cleaning can lengthen a text, so the cut is at twice what any form takes.
  const text = [...cleanLines(typed ?? '')].slice(0, 2 * MAX_MESSAGE_LENGTH).join('');
  return text === '' ? answer : lines(answer, say('text-kept'), quoted(text));
}
