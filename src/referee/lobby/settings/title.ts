import type { TextField } from '../../../engine/contract/fields.ts';
import { hasMention } from '../../../engine/text/app-markup.ts';
import { cleanText } from '../../../engine/text/text.ts';
import { Refusal } from '../../table/request.ts';

const LONGEST_TITLE = 40;
/** In UTF-16 units, of which a button's label takes 80. */
const ROOM_FOR_TITLE = 70;

export const TITLE: TextField = {
  type: 'text',
  name: 'title',
  label: () => 'Title',
  help: () => 'What to call this game, such as Winter League',
  // The app counts the whole code of a server's emoji, which is some 20 longer than its name.
  maxLength: 200,
};

export function readTitle(typed: string): string {
  if (hasMention(typed))
    throw new Refusal(
      'A `title` cannot mention a person, a role or a channel. Type the name without its @ or #.',
    );
  const title = cleanText(typed);
  if (title === '')
    throw new Refusal(
      'There is nothing visible in that `title`. Type a few words, or leave it out.',
    );
  if (title.length > ROOM_FOR_TITLE || [...title].length > LONGEST_TITLE)
    throw new Refusal(`That \`title\` is too long. Keep it within ${LONGEST_TITLE} characters.`);
  return title;
}
