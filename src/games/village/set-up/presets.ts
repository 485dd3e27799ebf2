import { EXTRA_ROLES } from '../cast/roles.ts';

/** How many of each role, and of `sheriff`. */
export type Counts = Readonly<Record<string, number>>;

/** A cast with a name. `docs/balance.md` has how each does. */
export interface Preset {
  readonly summary: string;
  readonly fewestSeats?: number;
  counts?(seats: number): Counts;
  /** How many of the extra roles it draws at the deal. */
  draws?(seats: number): number;
}

export const PRESETS: Readonly<Record<string, Preset>> = {
  surprise: {
    summary: 'a few extra roles, drawn at the deal',
    // In a smaller village the citizens would win about 60% of the games.
    fewestSeats: 12,
    draws: (seats) => (seats < 15 ? 1 : seats < 25 ? 2 : 3),
  },
  classic: {
    summary: 'Werewolves against citizens, with no zombies',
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
    summary: 'all the extra roles, for a large village',
    fewestSeats: 19,
    counts: () => Object.fromEntries(EXTRA_ROLES.map(({ id }) => [id, 1])),
  },
};
