import type { TextField } from '../../../engine/contract/fields.ts';
import { hasMention } from '../../../engine/text/app-markup.ts';
import { cleanText } from '../../../engine/text/text.ts';
import { say } from '../../../engine/words/say.ts';
import { Refusal } from '../../table/request.ts';

const LONGEST_TITLE = 40;
/** In UTF-16 units, of which a button's label takes 80. */
const ROOM_FOR_TITLE = 70;

export const TITLE: TextField = {
  type: 'text',
  name: 'title',
  label: () => say('title-label'),
  help: () => say('title-help'),
  // The app counts the whole code of a server's emoji, which is some 20 longer than its name.
  maxLength: 200,
};

export function readTitle(typed: string): string {
  if (hasMention(typed)) throw new Refusal(say('title-has-mention'));
  const title = cleanText(typed);
  if (title === '') throw new Refusal(say('title-blank'));
  if (title.length > ROOM_FOR_TITLE || [...title].length > LONGEST_TITLE)
    throw new Refusal(say('title-too-long', { most: LONGEST_TITLE }));
  return title;
}
