import { timestamp } from '../../engine/text/text.ts';
import type { Effect } from './effects.ts';
import { paginate } from './screen/pages.ts';
import { stepOf, type Table } from './table.ts';

/** How an announcement goes into `Story so far`. */
export interface Telling {
  /** The text for the story. By default it is the announcement with its time, and `null` leaves it out. */
  readonly story?: string | null;
  /** A summary for DMs. An entry that has one counts as its turn's report. */
  readonly digest?: string;
  /** The step that the entry belongs to, if that is not the game's current step. */
  readonly step?: number;
}

export function dated(at: number, text: string): string {
  return `${timestamp(at, 'f')} · ${text}`;
}

/** The story is made of announcements alone, so it can hold nothing that was not public. */
export function storyEffects(
  table: Table,
  now: number,
  said: string,
  { story = dated(now, said), digest, step }: Telling = {},
): Effect[] {
  if (!table.game.season || table.status !== 'running' || story === null) return [];
  return paginate(story).map((text, part) => ({
    type: 'add-to-story',
    gameId: table.id,
    entry: { step: step ?? stepOf(table), text, digest: part === 0 ? (digest ?? null) : null },
  }));
}
