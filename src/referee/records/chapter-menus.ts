import { MOST_CHOICES } from '../../engine/contract/fields.ts';
import { evenParts } from '../../engine/lists.ts';
import { at } from '../../engine/seats.ts';
import { say } from '../../engine/words/say.ts';
import type { Menu } from '../table/screen/controls.ts';
import type { Chapter } from './recap-pages.ts';

/** Discord allows a label 100 characters, and the label of a range holds two titles. */
const LONGEST_TITLE = 48;
/** Up to this many menus list every chapter, so that one pick reaches any. */
const MOST_FLAT_MENUS = 2;

/** A chapter or a run of them, which a pick opens at its first page. */
interface Stop {
  readonly first: string;
  readonly last: string;
  readonly page: number;
}

/** Menus that reach every chapter. In a long game, one picks the range that the next one lists. */
export function chapterMenus(gameId: string, chapters: readonly Chapter[], page: number): Menu[] {
  if (chapters.length < 2) return [];
  const stops = chapters.map(({ title, page }): Stop => {
    const short = [...title].slice(0, LONGEST_TITLE).join('');
    return { first: short, last: short, page };
  });
  const here = stops.findLast((stop) => stop.page <= page);
  return listsOf(stops, page).map((list, index) => ({
    // The picked value is the page. The argument only makes each menu's id unique.
    control: { gameId, step: 0, purpose: 'chapter', args: [`menu${index}`] },
    placeholder: placeholderOf(list, here),
    options: list.map((stop) => ({ label: labelOf(stop), value: String(stop.page) })),
  }));
}

function listsOf(stops: readonly Stop[], page: number): (readonly Stop[])[] {
  const runs = evenParts(stops, MOST_CHOICES);
  if (runs.length <= MOST_FLAT_MENUS) return runs;
  const current = runs.findLastIndex((run) => at(run, 0).page <= page);
  return [...listsOf(runs.map(joined), page), at(runs, current)];
}

function joined(run: readonly Stop[]): Stop {
  return { ...at(run, 0), last: at(run, run.length - 1).last };
}

function labelOf({ first, last }: Stop): string {
  return first === last ? first : `${first} – ${last}`;
}

/** The placeholder names the current chapter, since a long page's heading is far above its controls. */
function placeholderOf(list: readonly Stop[], here: Stop | undefined): string {
  if (here && list.includes(here)) return say('jump-from', { chapter: labelOf(here) });
  const isOfRanges = list.some(({ first, last }) => first !== last);
  return isOfRanges ? say('jump-to-part') : labelOf(joined(list));
}
