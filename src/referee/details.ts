import { z } from 'zod';
import { countsSchema, factSchema } from '../engine/facts.ts';
import { seatSchema } from '../engine/seats.ts';
import { heirSchema, motionSchema } from './motions/schema.ts';

const playerSchema = z.object({
  /** Null for a practice player, and for a person who asked to be forgotten. */
  userId: z.string().nullable(),
  /** Visible and distinct at this table, unescaped. */
  name: z.string(),
  practice: z.boolean().optional(),
  /** They gave the seat up. It keeps their name until somebody else takes it. */
  left: z.boolean().optional(),
});

const claimSchema = z.object({
  userId: z.string(),
  name: z.string(),
  seat: seatSchema,
  step: z.int(),
  /** It is kept, so that asking again in this step rings nobody. */
  isWithdrawn: z.boolean().optional(),
});

const waiterSchema = z.object({
  userId: z.string(),
  /** Visible and unescaped, but perhaps the same as a player's. */
  name: z.string(),
  /** The open seat that is on offer to them, since when, and the first step that it spans whole. */
  offer: z
    .object({ seat: seatSchema, at: z.number(), step: z.int(), isAnswered: z.boolean() })
    .optional(),
  /** They let an offer lapse, and now wait only for the next game. */
  hasPassed: z.boolean().optional(),
});

const scoreSchema = playerSchema.pick({ userId: true, name: true }).extend({
  played: z.int(),
  won: z.int(),
  /** Games in a row in which they have had a seat, up to the last. */
  streak: z.int(),
  /** Games in which they went first. */
  begun: z.int(),
});

/** What one live game hands on to the next at the same table. */
const eveningSchema = z.object({
  /** Those that had a result. */
  games: z.int(),
  scores: z.array(scoreSchema),
  lastFirstSeat: seatSchema.nullable(),
  /** By kind of game: as it was last played. */
  settings: z.record(z.string(), z.unknown()),
});

export const NEW_EVENING = { games: 0, scores: [], lastFirstSeat: null, settings: {} };

const formerPlayerSchema = playerSchema.pick({ userId: true, name: true }).extend({
  seat: seatSchema,
  /** How many facts the game had recorded when the seat passed on. */
  factsBefore: z.int(),
  /** The step in which it did. Older releases, which kept no records, did not note that. */
  step: z.int().default(0),
});

const seatRoleSchema = z.object({
  seat: seatSchema,
  role: z.string(),
  marks: z.array(z.string()),
  was: z.string().optional(),
});

const endingSchema = z.object({
  headline: z.object({ id: z.string(), counts: countsSchema.optional() }),
  /** The seats that won a game of one contest. Null for a match, and for an undecided game. */
  winners: z.array(seatSchema).nullable().default(null),
  secrets: z.object({
    roles: z.array(seatRoleSchema),
    facts: z.array(factSchema),
  }),
});

const countdownSchema = z.object({
  /** It tells this countdown from the next, however its end is moved. */
  openedAt: z.number(),
  endsAt: z.number(),
  /** What the board says is left. It is stored, so that a board never depends on when it is drawn. */
  left: z.number(),
  /** Whether Discord has shown a board with this countdown yet. */
  isShown: z.boolean(),
});

const removalsSchema = z.object({ userIds: z.array(z.string()), title: z.boolean() });

/** Discord is being asked who is still in the server, and nobody gets a seat until it has answered. */
const rollCallSchema = z.object({
  /** Those about whom it has yet to answer. */
  userIds: z.array(z.string()),
  /** After this, they count as present. */
  until: z.number(),
  /** In a lobby: those who wait are then rotated in, and the game is then dealt. */
  rotates: z.boolean().optional(),
  deals: z.boolean().optional(),
  /** Who hosts a lobby with nobody in it, if its host turns out to have gone. */
  standIn: z.object({ userId: z.string(), name: z.string() }).optional(),
  /** In a game: the first step that the offers which follow would span whole. */
  offersFrom: z.int().optional(),
});

/** What the referee keeps about a table, beside the game's own snapshot. */
export const detailsSchema = z.object({
  settings: z.unknown(),
  /** Visible and unescaped. */
  title: z.string().nullable().default(null),
  /** When the lobby deals itself. */
  startsAt: z.number().nullable().default(null),
  /** When the lobby was last put at the bottom of its channel. */
  postedAt: z.number().nullable().default(null),
  /** The lobby has just come through a gap in the clock, and deals no sooner than this. */
  heldUntil: z.number().nullable().default(null),
  hostName: z.string(),
  /** A moderator made them the host, perhaps without their ever pressing anything. */
  isHostAppointed: z.boolean().default(false),
  /** A player chose the host, which makes the host a player too. */
  isHostPlayersChoice: z.boolean(),
  /** Who has been offered the hosting, and has yet to press `Accept`. */
  heir: heirSchema.nullable(),
  /** Who opened the lobby, until it is dealt. */
  openedBy: z.string().nullable(),
  inThread: z.boolean(),
  /** In seat order. */
  players: z.array(playerSchema),
  /** Whom the host named to begin. */
  firstPlayerId: z.string().nullable(),
  /** The time zone that the host typed, which becomes the server's when the game starts. */
  timeZone: z.string().optional(),
  /** People whose seat has passed to a substitute, earliest first. */
  formerPlayers: z.array(formerPlayerSchema),
  /** People who have asked for an open seat. */
  volunteers: z.array(claimSchema),
  /** People who have pressed `Wait for a seat`, first in line first. */
  waiting: z.array(waiterSchema).default([]),
  evening: eveningSchema.default(NEW_EVENING),
  /** The finished game whose evening this one carries on. */
  previousId: z.string().nullable(),
  /** The lobby that was last opened from this finished game. */
  nextId: z.string().nullable().default(null),
  /** Moderators who have used `/reveal`. */
  sawSecrets: z.array(z.string()),
  /** Those who took a seat in the time that a restore has undone, and so still know its role. */
  heldBeforeRestore: z.array(z.object({ userId: z.string(), seat: seatSchema })),
  /** Whose words a moderator has removed, and whether the title. Null if nothing ever was. */
  removals: removalsSchema.nullable(),
  /** Those who have used `/me forget`, and are taken out when the game is over. */
  toForget: z.array(z.string()),
  rollCall: rollCallSchema.nullable(),
  /**
   * Who paused the game: an impartial host or a motion, a host who plays, the game itself, or a channel
   * that takes no messages. Any player may end all but the first.
   */
  pause: z.enum(['host', 'player', 'anyone', 'blocked']).nullable(),
  /** Those that are open, oldest first. */
  motions: z.array(motionSchema),
  motionsMade: z.int(),
  /** Those who were unseated from the lobby. */
  barred: z.array(z.string()).default([]),
  /** When the host was last known to be in the server. */
  hostSeenAt: z.number().nullable().default(null),
  /** When a person last did anything in a slow game, to the hour, and when it was warned of closing. */
  usedAt: z.number().nullable().default(null),
  warnedAt: z.number().nullable().default(null),
  /** The first step of which the journal has every seat's record. */
  recordedFrom: z.int().nullable().default(null),
  /** When a person last did something, where that counts: in a lobby, a live game or an empty one. */
  touchedAt: z.number(),
  /** When the practice players next look at their cards. */
  practiceAt: z.number().nullable(),
  /** When those who hold the game up are pinged. */
  nudgeAt: z.number().nullable().default(null),
  countdown: countdownSchema.nullable().default(null),
  /** Recent acts that can be repeated only so often. They name a seat at most, never a person. */
  repeats: z.array(z.object({ act: z.string(), at: z.number() })).default([]),
  ending: endingSchema.nullable(),
});

export type Details = z.infer<typeof detailsSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Claim = z.infer<typeof claimSchema>;
export type Waiter = z.infer<typeof waiterSchema>;
export type Evening = z.infer<typeof eveningSchema>;
export type Score = z.infer<typeof scoreSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type Pause = NonNullable<Details['pause']>;
export type Removals = z.infer<typeof removalsSchema>;
export type RollCall = z.infer<typeof rollCallSchema>;
