import { z } from 'zod';
import { seatSchema } from '../../engine/seats.ts';
import { hostingSchema } from '../hosting/stored.ts';
import { lobbySchema } from '../lobby/stored.ts';
import { motionsSchema } from '../motions/stored.ts';
import { playSchema } from '../play/stored.ts';
import { upkeepSchema } from '../upkeep/stored.ts';
import { waitingSchema } from '../waiting/stored.ts';

const playerSchema = z.object({
  /** Null for a practice player, and for a person who asked to be forgotten. */
  userId: z.string().nullable(),
  /** Visible and distinct at this table, unescaped. */
  name: z.string(),
  practice: z.boolean().optional(),
  /** They gave the seat up. It keeps their name until somebody else takes it. */
  left: z.boolean().optional(),
});

const formerPlayerSchema = playerSchema.omit({ left: true }).extend({
  seat: seatSchema,
  /** How many facts the game had recorded when the seat passed on. */
  factsBefore: z.int(),
  /** The step in which the seat passed on, or 0 if that was before `recordedFrom`. */
  step: z.int(),
});

/** Discord is being asked who is still in the server, and nobody gets a seat until it has answered. */
const rollCallSchema = z.object({
  /** The people about whom Discord has yet to answer. */
  userIds: z.array(z.string()),
  /** After this time, anybody still in `userIds` counts as present. */
  until: z.number(),
  /** What a lobby does after the roll call: rotate in those who wait, and deal the game. */
  rotates: z.boolean().optional(),
  deals: z.boolean().optional(),
  /** The host has agreed to a game of practice players alone. */
  withoutPeople: z.boolean().optional(),
  /** Who hosts a lobby with nobody in it, if its host turns out to have gone. */
  standIn: z.object({ userId: z.string(), name: z.string() }).optional(),
  /** In a running game: the `offer.step` of the seat offers that are made after the roll call. */
  offersFrom: z.int().optional(),
});

/** The fields that each feature stores, from the `stored.ts` in its folder. */
const features = {
  waiting: waitingSchema,
  motions: motionsSchema,
  play: playSchema,
  lobby: lobbySchema,
  hosting: hostingSchema,
  upkeep: upkeepSchema,
};

/** What the referee keeps about a table, beside the game's own snapshot. */
export const detailsSchema = z.object({
  settings: z.unknown(),
  /** Visible and unescaped. */
  title: z.string().nullable(),
  inThread: z.boolean(),
  /** In seat order. */
  players: z.array(playerSchema),
  /** People whose seat has passed to a substitute, earliest first. */
  formerPlayers: z.array(formerPlayerSchema),
  rollCall: rollCallSchema.nullable(),
  /** Recent acts that can be repeated only so often. They name a seat at most, never a person. */
  repeats: z.array(z.object({ act: z.string(), at: z.number() })),
  ...features,
});

export type Details = z.infer<typeof detailsSchema>;
export type Feature = keyof typeof features;
export type Player = z.infer<typeof playerSchema>;
export type RollCall = z.infer<typeof rollCallSchema>;
