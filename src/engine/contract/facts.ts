import { z } from 'zod';
import { type Seat, seatSchema } from '../seats.ts';

/** The numbers that go with an id, such as a score. */
export const countsSchema = z.record(z.string(), z.int());

/** One thing that happened. Every game uses this shape, so that one export serves them all. */
export const factSchema = z.object({
  /** The turn or round, from 1; 0 for the deal. */
  turn: z.int().nonnegative(),
  /** A word that reads well in a spreadsheet, such as `vote` or `round-result`. */
  event: z.string(),
  actor: seatSchema.optional(),
  target: seatSchema.optional(),
  /** Only in a private note, which may name more than two. */
  others: z.array(seatSchema).optional(),
  /** An id, or a player's own text. */
  detail: z.string().optional(),
  counts: countsSchema.optional(),
});

export type Counts = z.infer<typeof countsSchema>;
export type Fact = z.infer<typeof factSchema>;

/** A fact that only one seat is told. */
export interface Note {
  readonly seat: Seat;
  readonly fact: Fact;
}
