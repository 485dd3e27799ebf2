import { firstThatFit } from '../../engine/text/phone.ts';
import { lines, paragraphs } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { StoryEntry } from '../../store/story.ts';
import type { Context } from '../table/action.ts';
import { requireReader } from '../table/authority.ts';
import { Refusal, type Request } from '../table/request.ts';
import { type Button, button, pageButton } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { requireStatus, seatOf, stepOf, type Table, titleOf } from '../table/table.ts';

/** A page begins at an entry, or ends just before one. */
export type StoryPlace = { readonly from: number } | { readonly before: number };

/** Without `place`, the story opens at the turn in which the reader last handed in, or else at the deal. */
export function openStory(
  context: Context,
  request: Request,
  gameId: string,
  place?: StoryPlace,
): Screen {
  const table = context.current(gameId);
  const { story } = context.stored;
  // The story repeats what was said in a channel, which not everybody may be able to see.
  requireReader(table, request);
  requireStatus(table, 'running');
  if (!table.game.season) throw new Refusal(say('game-has-no-story', { game: table.game.title() }));

  const wanted = place ?? {
    from: story.firstOfStep(gameId, openingStep(table, request))?.position ?? 1,
  };
  const entries: StoryEntry[] =
    'from' in wanted
      ? entriesThatFit(story.from(gameId, wanted.from, MOST_ENTRIES))
      : entriesThatFit(story.before(gameId, wanted.before, MOST_ENTRIES)).reverse();
  const last = entries.at(-1);
  const hasLater = last !== undefined && story.from(gameId, last.position + 1, 1).length > 0;
  return storyScreen(table, entries, hasLater);
}

function openingStep(table: Table, { person }: Request): number {
  const { game, state } = table;
  const lastHandedIn = game.season?.lastHandedIn(game.view(state, seatOf(table, person.id))) ?? 0;
  // Whoever is up to date still gets the last report, and the first turn belongs with the deal.
  const step = Math.min(lastHandedIn, stepOf(table) - 1);
  return step > 1 ? step : 0;
}

/** More than fit on a page. */
export const MOST_ENTRIES = 100;
/** A position that no story reaches. */
const THE_END = 999_999;
/** A page is read from its top, so it has to fit a phone's screen. */
const PAGE_LINES = 16;

export function storyButton({ id }: Table): Button {
  return button(say('board-button-story-so-far'), id, 'story');
}

/** As many from the front as make a page, and at least one. */
export function entriesThatFit(entries: readonly StoryEntry[]): StoryEntry[] {
  return firstThatFit(PAGE_LINES, entries, ({ text }) => text);
}

export function storyScreen(
  table: Table,
  entries: readonly StoryEntry[],
  hasLater: boolean,
): Screen {
  const [first, last] = [entries[0], entries.at(-1)];
  const page = (leads: boolean, label: string, way: 'from' | 'before', position: number): Button =>
    pageButton(leads, label, table.id, 'story-page', way, String(position));
  const [start, end] = [first?.position ?? 1, last?.position ?? 1];
  const lacksBeginning = !first || (first.position === 1 && first.step > 0);
  return {
    colour: table.game.wording.colour,
    text: paragraphs(
      lines(say('story-of', { title: titleOf(table) }), lacksBeginning && say('story-begins-late')),
      ...entries.map(({ text }) => text),
      hasLater ? say('story-goes-on') : say('story-ends'),
    ),
    buttons: [
      page(start > 1, say('button-earlier'), 'before', start),
      page(hasLater, say('button-later'), 'from', end + 1),
      page(hasLater, say('button-latest'), 'before', THE_END),
    ],
  };
}
