import { z } from 'zod';
import { type Seat, seatSchema } from './seats.ts';

/** One thing that happened. Every game uses this shape, so that one export serves them all. */
export const factSchema = z.object({
  /** The mission, turn or round, from 1; 0 for the deal. */
  turn: z.int().nonnegative(),
  /** A word that reads well in a spreadsheet, such as `attack` or `mission-result`. */
  event: z.string(),
  actor: seatSchema.optional(),
  target: seatSchema.optional(),
  /** Plain text, never markdown. */
  detail: z.string().optional(),
});

export type Fact = z.infer<typeof factSchema>;

/** A fact that only one seat is told. */
export interface Note {
  readonly seat: Seat;
  readonly fact: Fact;
}
