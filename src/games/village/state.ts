import { z } from 'zod';
import { type Seat, seatSchema, seatsWhere } from '../../engine/seats.ts';
import { SIDES } from './cast/traits.ts';
import { scheduleSchema } from './clock/schedule.ts';
import { rulesInForceSchema } from './set-up/rules-in-force.ts';

const count = z.int().nonnegative();

const cardSchema = z.object({
  /** By verb. `null` is a pick of "Nobody". A card with nothing on it sits the turn out. */
  picks: z.record(z.string(), seatSchema.nullable()),
  escape: z.boolean(),
});

const playerSchema = z.object({
  dealt: z.string(),
  drone: z.boolean(),
  place: z.enum(['free', 'prison', 'dead', 'retired']),
  infected: z.boolean(),
  injured: z.boolean(),
  /** Werewolves are never injured, so the village remembers who has been. */
  everInjured: z.boolean(),
  /** Readings, fellow Werewolves or the Noble: at most one entry for each other seat, latest last. */
  known: z.array(z.object({ seat: seatSchema, side: z.enum(SIDES) })),
  /** Those whom the role keeps a list of, such as a zombie's targets. Each once, latest last. */
  noted: z.array(seatSchema),
  /** Turns missed in a row. It is secret until it makes the player quiet. */
  missed: count,
  /** Turns in a row that were missed or sat out. It is never public. */
  idle: count,
  /** The last turn before this one in which the holder handed in, or 0. */
  handedInOn: count,
  /** The report that last listed them as killed. */
  death: z.object({ turn: count, as: z.enum(['executed', 'found-dead']) }).nullable(),
  /** Declared turns of absence still to come, this one included. */
  awayFor: count,
  awayUsed: count,
  /** The turn in which the holder left, while nobody holds the seat. */
  leftOnTurn: count.nullable(),
  retiring: z.boolean(),
});

const clockSchema = z.object({
  /** On the manual schedule it is set only while the notice of a turn's end runs. */
  dawnAt: z.number().nullable(),
  reminded: z.boolean(),
  pausedAt: z.number().nullable(),
  /** The bot was out of reach during this turn, so a missing card is held against nobody. */
  excused: z.boolean(),
  /** When the turn began. */
  openedAt: z.number(),
  /** The time that long outages have taken from the turn, and that has not been made up. */
  lost: z.number(),
  /** By how many turns `/host extend` has put this dawn off. */
  putOff: z.number(),
  /** What the machine's clock said when `dawnAt` was set. */
  setAt: z.number(),
  /** The turn's latest outage with the clock before it, in case a jump the other way undoes it. */
  lastGap: z
    .object({
      length: z.number(),
      until: z.number(),
      before: z.object({
        dawnAt: z.number(),
        reminded: z.boolean(),
        excused: z.boolean(),
        setAt: z.number(),
        lost: z.number(),
      }),
    })
    .nullable(),
});

const endingSchema = z.enum([
  'drones-outnumber',
  'all-infected',
  'werewolves-outnumber',
  'village-safe',
  'nobody-left',
  'draw-called',
]);

export const stateSchema = z.object({
  settings: rulesInForceSchema,
  /** It takes over at the next dawn, because it could have cut this turn short. */
  nextSchedule: scheduleSchema.nullable(),
  turn: z.int().positive(),
  clock: clockSchema,
  /** The schedules that this turn has had, each with the dawn that it gave. The latest is last. */
  formerDawns: z.array(z.object({ schedule: scheduleSchema, dawnAt: z.number().nullable() })),
  players: z.array(playerSchema),
  /** By seat, with `null` for a card that is not handed in. */
  cards: z.array(cardSchema.nullable()),

  mayor: seatSchema.nullable(),
  /** An elected Mayor is public. The first one is not. */
  mayorElected: z.boolean(),
  sheriff: seatSchema.nullable(),
  /** Whether the game began with a Sheriff is public. Whether it still has one is not. */
  sheriffDealt: z.boolean(),
  deputy: seatSchema.nullable(),
  election: z.boolean(),
  revealedPriest: seatSchema.nullable(),
  suspicion: z.array(z.object({ seat: seatSchema, count })),
  /** Who suspected whom at the last dawn. It is empty unless the ballots are open. */
  accusations: z.array(z.object({ actor: seatSchema, target: seatSchema })),
  /** Whom the ghosts named at the last dawn. */
  omen: seatSchema.nullable(),
  /** At the last dawn, somebody whom most of the village suspected stayed free. */
  mayorWarned: z.boolean(),

  /** Dawns in a row with no death, arrest, escape or new Mayor. */
  calmDawns: count,
  hasLostPatience: z.boolean(),
  /** Dawns with an escape or a pardon, since the last one with a death. */
  escapesSinceDeath: count,
  /** Turns in a row in which no living player handed in. */
  emptyTurns: count,
  ending: endingSchema.nullable(),
});

export type State = z.infer<typeof stateSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Card = z.infer<typeof cardSchema>;
export type Clock = z.infer<typeof clockSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type Place = Player['place'];
export type Knowledge = Player['known'][number];
export type Suspicion = State['suspicion'][number];

/** A pick that names somebody, and who made it. */
export interface Aim {
  readonly actor: Seat;
  readonly target: Seat;
}

export function isLiving({ place }: { readonly place: Place }): boolean {
  return place === 'free' || place === 'prison';
}

export function isFree({ place }: { readonly place: Place }): boolean {
  return place === 'free';
}

/** Such a card sits the turn out. */
export function isBlank({ picks, escape: escapes }: Card): boolean {
  return !escapes && Object.keys(picks).length === 0;
}

export function living({ players }: State): Seat[] {
  return seatsWhere(players, isLiving);
}
