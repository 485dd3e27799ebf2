import { z } from 'zod';
import { seatSchema } from '../../../../src/engine/seats.ts';

export const stateSchema = z.object({
  stranger: seatSchema,
  /** Counted from 1. */
  round: z.int().positive(),
  rounds: z.int().positive(),
  /** By seat. */
  votes: z.array(seatSchema.nullable()),
  winner: z.enum(['crowd', 'stranger']).nullable(),
});

export type State = z.infer<typeof stateSchema>;
export type Role = NonNullable<State['winner']>;

export interface News {
  readonly caught: boolean;
}

export function roleOf({ stranger }: State, seat: number): Role {
  return seat === stranger ? 'stranger' : 'crowd';
}
