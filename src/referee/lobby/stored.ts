import { z } from 'zod';

export const lobbySchema = z.object({
  /** Who opened the lobby. Null once the game is dealt. */
  openedBy: z.string().nullable(),
  /** When the lobby was last posted at the bottom of its channel. */
  postedAt: z.number(),
  /** When the game is dealt automatically. */
  startsAt: z.number().nullable(),
  /** After a long gap in the clock, the automatic deal waits until this time. */
  heldUntil: z.number().nullable(),
  /** Whom the host named to begin. */
  firstPlayerId: z.string().nullable(),
  /** The time zone that the host typed, which becomes the server's when the game starts. */
  timeZone: z.string().nullable(),
  /** People who were unseated from the lobby, and may not rejoin. */
  barred: z.array(z.string()),
  /** The finished game whose evening this one carries on. */
  previousId: z.string().nullable(),
  /** The lobby that was last opened from this game, once it had finished. */
  nextId: z.string().nullable(),
});
