import { z } from 'zod';
import { seatSchema } from '../../engine/seats.ts';

const waiterSchema = z.object({
  userId: z.string(),
  /** Visible and unescaped, but perhaps the same as a player's. */
  name: z.string(),
  /** The seat on offer to them, since when, and the first step during the whole of which the offer stands. */
  offer: z
    .object({ seat: seatSchema, at: z.number(), step: z.int(), isAnswered: z.boolean() })
    .optional(),
  /** They let an offer lapse, and now wait only for the next game. */
  hasPassed: z.boolean().optional(),
});

const claimSchema = z.object({
  userId: z.string(),
  name: z.string(),
  seat: seatSchema,
  step: z.int(),
  /** A withdrawn request is kept, so that asking again in the same step pings nobody. */
  isWithdrawn: z.boolean().optional(),
});

export const waitingSchema = z.object({
  /** People who have pressed `Wait for a seat`, first in line first. */
  line: z.array(waiterSchema),
  /** People who have asked for an open seat. */
  volunteers: z.array(claimSchema),
});

export type Waiter = z.infer<typeof waiterSchema>;
export type Claim = z.infer<typeof claimSchema>;
