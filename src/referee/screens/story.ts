import { lines, paragraphs } from '../../engine/text.ts';
import type { StoryEntry } from '../../store/story.ts';
import { type Table, titleOf } from '../table.ts';
import { type Button, button } from './controls.ts';
import { PAGE_LENGTH } from './pages.ts';
import type { Screen } from './screen.ts';

/** More than fit on a page. */
export const MOST_ENTRIES = 100;
/** A position that no story reaches. */
const THE_END = 999_999;
const ROOM_FOR_HEADING = 250;

export function storyButton({ id }: Table): Button {
  return button('Story so far', id, 'story');
}

/** As many from the front as make a page, and at least one. */
export function entriesThatFit(entries: readonly StoryEntry[]): StoryEntry[] {
  let length = ROOM_FOR_HEADING;
  return entries.filter(({ text }, index) => {
    length += `${text}\n\n`.length;
    return index === 0 || length <= PAGE_LENGTH;
  });
}

export function storyScreen(
  table: Table,
  entries: readonly StoryEntry[],
  hasLater: boolean,
): Screen {
  const [first, last] = [entries[0], entries.at(-1)];
  const page = (label: string, way: 'from' | 'before', position: number): Button =>
    button(label, table.id, 'story-page', way, String(position));
  const lacksBeginning = !first || (first.position === 1 && first.step > 0);
  return {
    colour: table.game.wording.colour,
    text: paragraphs(
      lines(
        `## ${titleOf(table)}: the story so far`,
        lacksBeginning && '-# Earlier turns are only in the channel.',
      ),
      ...entries.map(({ text }) => text),
      !hasLater && '-# You are up to date.',
    ),
    buttons: [
      ...(first && first.position > 1 ? [page('Earlier', 'before', first.position)] : []),
      ...(last && hasLater
        ? [page('Later', 'from', last.position + 1), page('Latest', 'before', THE_END)]
        : []),
    ],
  };
}
