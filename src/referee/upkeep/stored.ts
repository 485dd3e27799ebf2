import { z } from 'zod';
import { seatSchema } from '../../engine/seats.ts';

const removalsSchema = z.object({ userIds: z.array(z.string()), title: z.boolean() });

export const upkeepSchema = z.object({
  /** When a person last did something in a lobby, a live game or a game with nobody in it. */
  touchedAt: z.number(),
  /** When a person last did something in a slow game. Only to the hour, so that most picks need not rewrite it. */
  usedAt: z.number(),
  /** When a slow game was warned that it will be closed. */
  warnedAt: z.number().nullable(),
  /** Whose words a moderator has removed, and whether the title was removed. Null if nothing ever was. */
  removals: removalsSchema.nullable(),
  /** Those who have used `/me forget`, and are taken out when the game is over. */
  toForget: z.array(z.string()),
  /** Those who took a seat in the time that a restore has undone, and so still know its role. */
  heldBeforeRestore: z.array(z.object({ userId: z.string(), seat: seatSchema })),
});

export type Removals = z.infer<typeof removalsSchema>;
