import { z } from 'zod';
import { moveSchema } from '../../engine/contract/choices.ts';
import { typedValuesSchema } from '../../engine/contract/options.ts';
import { orderSchema } from '../../engine/contract/orders.ts';
import { seatSchema } from '../../engine/seats.ts';
import { rescheduleSchema } from '../motions/stored.ts';

const inGame = { gameId: z.string() };
/** An act that was meant for one step must not land on the next. */
const atStep = { ...inGame, step: z.int() };

/** What waits for the answer to a private question, which is mostly a `Confirm` button. */
export const pendingActionSchema = z.discriminatedUnion('name', [
  z.object({
    name: z.literal('move'),
    ...atStep,
    move: moveSchema,
    onCard: z.boolean().optional(),
  }),
  z.object({ name: z.literal('order'), ...atStep, order: orderSchema }),
  z.object({ name: z.literal('unseat'), ...inGame, player: z.string() }),
  z.object({ name: z.literal('end'), ...inGame, isLobby: z.boolean() }),
  rescheduleSchema.extend({ ...inGame, isLobby: z.boolean() }),
  z.object({ name: z.literal('start'), ...inGame }),
  z.object({ name: z.literal('leave'), ...inGame }),
  // `seat` is an index into `everyHolder`, so it can also name a player who was replaced.
  z.object({ name: z.literal('reveal-to-me'), ...inGame, seat: seatSchema.optional() }),
  z.object({ name: z.literal('reveal-to-table'), ...inGame }),
  z.object({ name: z.literal('reset'), ...inGame }),
  z.object({ name: z.literal('remove-words'), ...inGame, userId: z.string().nullable() }),
  z.object({ name: z.literal('forget') }),
  z.object({ name: z.literal('open-lobby'), kind: z.string(), values: typedValuesSchema }),
]);

export type PendingAction = z.infer<typeof pendingActionSchema>;
