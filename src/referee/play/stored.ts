import { z } from 'zod';
import { countsSchema, factSchema } from '../../engine/contract/facts.ts';
import { seatSchema } from '../../engine/seats.ts';

const scoreSchema = z.object({
  userId: z.string().nullable(),
  name: z.string(),
  played: z.int(),
  won: z.int(),
  /** Games in a row in which they have had a seat, up to the last. */
  streak: z.int(),
  /** Games in which they went first. */
  begun: z.int(),
});

/** What one live game hands on to the next at the same table. */
const eveningSchema = z.object({
  /** How many of the evening's games had a result. */
  games: z.int(),
  scores: z.array(scoreSchema),
  lastFirstSeat: seatSchema.nullable(),
  /** By kind of game: the settings with which it was last played. */
  settings: z.record(z.string(), z.unknown()),
});

export const NEW_EVENING = { games: 0, scores: [], lastFirstSeat: null, settings: {} };

const seatRoleSchema = z.object({
  seat: seatSchema,
  role: z.string(),
  marks: z.array(z.string()),
  was: z.string().optional(),
});

const endingSchema = z.object({
  headline: z.object({ id: z.string(), counts: countsSchema.optional() }),
  /** The seats that won the most contests, or null if that is not known or nothing was decided. */
  winners: z.array(seatSchema).nullable(),
  secrets: z.object({
    roles: z.array(seatRoleSchema),
    facts: z.array(factSchema),
  }),
});

const countdownSchema = z.object({
  /** Identifies the countdown, since `endsAt` can move. */
  openedAt: z.number(),
  endsAt: z.number(),
  /** What the board says is left. It is stored, so that a board never depends on when it is drawn. */
  left: z.number(),
  /** Whether Discord has shown a board with this countdown yet. */
  isShown: z.boolean(),
});

export const playSchema = z.object({
  /**
   * Who paused the game: an impartial host or a motion, a host who plays, the game itself, or a channel
   * that takes no messages. Any player may end all but the first.
   */
  pause: z.enum(['host', 'player', 'anyone', 'blocked']).nullable(),
  /** When the practice players next look at their cards. */
  practiceAt: z.number().nullable(),
  /** When those who hold the game up are pinged. */
  nudgeAt: z.number().nullable(),
  countdown: countdownSchema.nullable(),
  /** The first step of which the journal has every seat's record. */
  recordedFrom: z.int().nullable(),
  ending: endingSchema.nullable(),
  evening: eveningSchema,
});

export type Evening = z.infer<typeof eveningSchema>;
export type Score = z.infer<typeof scoreSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type Pause = NonNullable<z.infer<typeof playSchema>['pause']>;
