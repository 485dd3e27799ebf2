import { z } from 'zod';
import { orderSchema } from '../../engine/contract/orders.ts';
import { seatSchema } from '../../engine/seats.ts';

export const rescheduleSchema = z.object({
  name: z.literal('reschedule'),
  settings: z.unknown(),
  /** These two matter only in a lobby. */
  startsAt: z.number().nullish(),
  timeZone: z.string().optional(),
});

/** Somebody who is to host. */
export const heirSchema = z.object({
  userId: z.string(),
  /** Visible and unescaped. */
  name: z.string(),
  /** A player chose them, which makes them a player too. */
  isPlayersChoice: z.boolean(),
});

/** Something that is done with `/host`, `/reset` or `/reveal to:table`. */
const actSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('order'), order: orderSchema, subject: z.int().optional() }),
  z.object({ name: z.literal(['end', 'reset', 'pause', 'resume']) }),
  z.object({ name: z.literal('unseat'), seat: seatSchema, userId: z.string().nullable() }),
  z.object({ name: z.literal('transfer'), heir: heirSchema }),
  z.object({ name: z.literal('offer-hosting'), heir: heirSchema }),
  z.object({ name: z.literal('relocate'), channelId: z.string(), inThread: z.boolean() }),
  rescheduleSchema,
]);

/** An act that a player has put to the table. */
const motionSchema = z.object({
  /** Counts from 1 in each game, and is the argument of the motion's buttons. */
  number: z.int(),
  act: actSchema,
  byId: z.string(),
  madeAt: z.number(),
  closesAt: z.number(),
  /** Whether Discord has shown the notice. Until then the motion cannot run out of time. */
  isShown: z.boolean(),
  /** By the id of whoever pressed: whether they agree. Nobody is ever shown any of it. */
  answers: z.record(z.string(), z.boolean()),
});

export const motionsSchema = z.object({
  /** Oldest first. */
  open: z.array(motionSchema),
  made: z.int(),
});

export type Act = z.infer<typeof actSchema>;
export type Heir = z.infer<typeof heirSchema>;
export type Motion = z.infer<typeof motionSchema>;
export type Reschedule = z.infer<typeof rescheduleSchema>;
