import type { Phrase } from '../../../engine/words/say.ts';
import { say } from '../../../engine/words/say.ts';
import { EXTRA_ROLES } from '../cast/roles.ts';

/** How many of each role, and of `sheriff`. */
export type Counts = Readonly<Record<string, number>>;

/** A cast with a name. `docs/balance.md` has how each does. */
export interface Preset {
  readonly summary: Phrase;
  readonly fewestSeats?: number;
  counts?(seats: number): Counts;
  /** How many of the extra roles it draws at the deal. */
  draws?(seats: number): number;
}

export const PRESETS: Readonly<Record<string, Preset>> = {
  surprise: {
    summary: () => say('village-preset-surprise'),
    // In a smaller village the citizens would win about 60% of the games.
    fewestSeats: 12,
    draws: (seats) => (seats < 15 ? 1 : seats < 25 ? 2 : 3),
  },
  classic: {
    summary: () => say('village-preset-classic'),
    counts: (seats) => ({
      noble: 0,
      priest: 0,
      // At these sizes one side would otherwise win over 60% of the games.
      ...(seats >= 12 && seats <= 16 && { hunter: 2 }),
      ...(seats >= 19 && seats <= 20 && { werewolf: 5, sheriff: 0 }),
      ...(seats >= 36 && { werewolf: 8 }),
    }),
  },
  everything: {
    summary: () => say('village-preset-everything'),
    fewestSeats: 19,
    counts: () => Object.fromEntries(EXTRA_ROLES.map(({ id }) => [id, 1])),
  },
};
