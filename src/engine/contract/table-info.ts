import type { Seat } from '../seats.ts';

/** How to speak about a table. */
export interface TableInfo {
  /** Distinct, visible, escaped for markdown and at most `MAX_NAME_LENGTH` long. */
  name(seat: Seat): string;
  readonly paused: boolean;
  /** The milliseconds on the game's `countdown` when it was last read, if one is running. */
  readonly timeLeft?: number;
}
