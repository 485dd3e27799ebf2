import { timestamp } from '../../engine/text/text.ts';
import type { Effect } from './effects.ts';
import { paginate } from './screen/pages.ts';
import { stepOf, type Table } from './table.ts';

/** How an announcement goes into `Story so far`. */
export interface Telling {
  /** Without it, the announcement goes in as it is said, with its time. `null` leaves it out. */
  readonly story?: string | null;
  /** It makes the entry a turn's report. */
  readonly digest?: string;
  /** The step that it belongs to, if the game has moved on with it. */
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
