import { z } from 'zod';

export const lobbySchema = z.object({
  /** Who opened it, until it is dealt. */
  openedBy: z.string().nullable(),
  /** When it was last put at the bottom of its channel. */
  postedAt: z.number(),
  /** When it deals itself. */
  startsAt: z.number().nullable(),
  /** It has just come through a gap in the clock, and deals no sooner than this. */
  heldUntil: z.number().nullable(),
  /** Whom the host named to begin. */
  firstPlayerId: z.string().nullable(),
  /** The time zone that the host typed, which becomes the server's when the game starts. */
  timeZone: z.string().nullable(),
  /** Those who were unseated from it. */
  barred: z.array(z.string()),
  /** The finished game whose evening this one carries on. */
  previousId: z.string().nullable(),
  /** The lobby that was last opened from this game, once it had finished. */
  nextId: z.string().nullable(),
});
