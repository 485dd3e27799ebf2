import type { Draft } from './draft.ts';
import type { Table } from './table.ts';

/** An outage, or a jump of the clock. After a jump back, `until` is before `from`. */
export interface Gap {
  readonly from: number;
  readonly until: number;
}

/** Something that a lobby or a running game does at a stored time. `service/timers.ts` lists them all. */
export interface Timer {
  dueAt(table: Table): number | null;
  /** Must clear or postpone the time that `dueAt` gives, or the timer fires again at once. */
  fire(draft: Draft): void;
  afterGap?(draft: Draft, gap: Gap): void;
}

export function isDue(time: number | null, now: number): boolean {
  return time !== null && time <= now;
}

export function earliest(times: readonly (number | null)[]): number | null {
  const known = times.filter((time) => time !== null);
  return known.length === 0 ? null : Math.min(...known);
}
