import { MAX_MESSAGE_LENGTH } from '../../../engine/contract/talk.ts';
import { lines } from '../../../engine/text/text.ts';
import { cleanLines, quoted } from '../../../engine/text/typed-lines.ts';

/** A form is gone once it is submitted, so an answer that turns it down hands its text back. */
export function withTextKept(answer: string, typed: string | null): string {
  // Cleaning can lengthen a text, so the cut is at twice what any form takes.
  const text = [...cleanLines(typed ?? '')].slice(0, 2 * MAX_MESSAGE_LENGTH).join('');
  return text === ''
    ? answer
    : lines(answer, 'Here is what you wrote, so that you can copy it:', quoted(text));
}
