import type { StoryEntry } from '../../store/story.ts';
import type { Context } from '../action.ts';
import { requireReader } from '../authority.ts';
import { Refusal, type Request } from '../request.ts';
import type { Screen } from '../screens/screen.ts';
import { entriesThatFit, MOST_ENTRIES, storyScreen } from '../screens/story.ts';
import { requireStatus, seatOf, stepOf, type Table } from '../table.ts';

/** A page begins at an entry, or ends just before one. */
export type StoryPlace = { readonly from: number } | { readonly before: number };

/** Without a place, a player's opens where they last handed in, and anybody else's at the deal. */
export function openStory(
  context: Context,
  request: Request,
  gameId: string,
  place?: StoryPlace,
): Screen {
  const table = context.current(gameId);
  const { story } = context.stored;
  // It tells what was said in a channel, which not everybody may be able to see.
  requireReader(table, request);
  requireStatus(table, 'running');
  if (!table.game.season)
    throw new Refusal(`The board has the whole story of ${table.game.title}.`);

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
