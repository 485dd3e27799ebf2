import { z } from 'zod';
import { seatSchema } from './seats.ts';

/** The slash commands whose meaning is up to the game. Each game lists those it takes. */
export const orderSchema = z.discriminatedUnion('name', [
  /** With `minutes: null`, by one normal turn. */
  z.object({ name: z.literal('extend'), minutes: z.int().positive().nullable() }),
  /** `bySeated`: whoever gives the order has a stake in the game, so the game limits it. */
  z.object({ name: z.literal('end-turn'), bySeated: z.boolean() }),
  z.object({ name: z.literal('retire'), seat: seatSchema }),
  z.object({ name: z.literal('draw') }),
  z.object({ name: z.literal('redeal') }),
  /** Given by the player in `seat`. With `turns: 0` they are back. */
  z.object({ name: z.literal('away'), seat: seatSchema, turns: z.int().nonnegative() }),
]);

export type Order = z.infer<typeof orderSchema>;
export type OrderName = Order['name'];
