import { z } from 'zod';
import type { Change } from '../../engine/contract/changes.ts';
import { settingsSchemaOf } from '../../engine/contract/options.ts';
import { type Seat, seatSchema, seatsWhere } from '../../engine/seats.ts';
import { timerSchema } from '../../engine/time/time.ts';
import { type Medium, options } from './options.ts';

export const MIN_PLAYERS = 4;
export const MAX_PLAYERS = 12;
export const MAX_TRIGGER_LENGTH = 80;
/** The second wrong guess ends a round, and so does the second failed vote. */
export const MAX_MISSES = 2;

/** For each player. The clock stops for a call, so without a limit one player could hold a round up for ever. */
export const CALLS_A_ROUND = 3;

const seatsSchema = z.array(seatSchema).readonly();
const callSchema = z.enum(['check-in', 'vote']);
const endingSchema = z.enum([
  'leader-named',
  'out-of-guesses',
  'detective-caught',
  'out-of-votes',
  'out-of-time',
]);

const handfulSchema = z.array(z.string()).readonly();

const roundSchema = z.object({
  /** Counted from 1. A round that is dealt again keeps its number. */
  number: z.int().positive(),
  players: seatsSchema,
  detective: seatSchema,
  leader: seatSchema,
  /** By seat: the triggers on each player's menu. */
  handfuls: z.array(handfulSchema).readonly(),
  /** `null` until the Leader picks one or the window closes. */
  trigger: z.string().nullable(),
  /** By seat, until the window closes: what the others picked, which only their own cards show. */
  decoys: z.array(z.string().nullable()).readonly(),
  /** Those whom the round went on without. Nothing waits for them until they open their card. */
  absent: seatsSchema,
  wrongGuesses: z.int().nonnegative(),
  failedVotes: z.int().nonnegative(),
});

/** A finished round. All of it is public. */
const resultSchema = z.object({
  players: seatsSchema,
  detective: seatSchema,
  leader: seatSchema,
  ending: endingSchema,
});

/** The wait for everybody to open their card. */
const lookShape = {
  unopened: seatsSchema,
  /** It starts with the first card, so that a table that takes a break loses no round. */
  timer: timerSchema.optional(),
};

const phaseSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('roles'), ...lookShape }),
  z.object({ name: z.literal('trigger'), timer: timerSchema }),
  z.object({ name: z.literal('briefing'), ...lookShape }),
  z.object({ name: z.literal('lead-in'), timer: timerSchema }),
  z.object({ name: z.literal('play'), timer: timerSchema }),
  z.object({
    name: z.literal('ballot'),
    /** The time to answer. The round's own clock waits in `clock`. */
    timer: timerSchema,
    clock: timerSchema,
    call: callSchema,
    caller: seatSchema,
    unanswered: seatsSchema,
    /** Those of the unanswered who have a pick that waits for `Confirm`. */
    unconfirmed: seatsSchema,
    /** By seat, confirmed or not. "Not yet" and no pick are both `null`, since they count the same. */
    picks: z.array(seatSchema.nullable()),
  }),
  z.object({ name: z.literal('between') }),
  z.object({ name: z.literal('over') }),
]);

export const stateSchema = z.object({
  settings: settingsSchemaOf(options),
  step: z.int().nonnegative(),
  /** By seat; `false` for a player who has left. */
  present: z.array(z.boolean()).min(MIN_PLAYERS).max(MAX_PLAYERS).readonly(),
  results: z.array(resultSchema).readonly(),
  /** The latest deal, which stays until the next one. */
  round: roundSchema,
  phase: phaseSchema,
  /** By seat, in this round. Null in a match that was dealt without a limit. */
  callsLeft: z.array(z.int().nonnegative()).readonly().nullable(),
  /** True in a match that was dealt without a limit on the wait for cards. */
  waitsForEveryCard: z.boolean(),
});

export type Call = z.infer<typeof callSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type Round = z.infer<typeof roundSchema>;
export type RoundResult = z.infer<typeof resultSchema>;
export type Phase = z.infer<typeof phaseSchema>;
export type State = z.infer<typeof stateSchema>;

export type Role = 'detective' | 'leader' | 'follower';
export type Side = 'detective' | 'group';
export type Guess = 'no-guess' | 'wrong-guess' | 'right-guess';

export type News =
  | { readonly kind: 'dealt'; readonly round: number; readonly players: readonly Seat[] }
  | { readonly kind: 'briefing' | 'clock-started'; readonly players: readonly Seat[] }
  | { readonly kind: 'went-on'; readonly without: readonly Seat[] }
  | { readonly kind: 'time-up'; readonly players: readonly Seat[]; readonly medium: Medium }
  | {
      readonly kind: 'called';
      readonly call: Call;
      readonly caller: Seat;
      readonly medium: Medium;
      readonly players: readonly Seat[];
    }
  | { readonly kind: 'checked-in'; readonly guess: Guess }
  /** `suspect` is `null` for a tie. */
  | { readonly kind: 'voted'; readonly suspect: Seat | null; readonly caught: boolean }
  | { readonly kind: 'back-to-play' }
  | {
      readonly kind: 'round-over';
      readonly round: number;
      readonly result: RoundResult;
      readonly trigger: string;
    }
  | { readonly kind: 'void'; readonly round: number }
  | { readonly kind: 'shortened'; readonly rounds: number }
  | { readonly kind: 'too-few' }
  | { readonly kind: 'outage' };

export type MatchChange = Change<State, News>;

/** Those still at the table. A match has as many rounds as there are of them. */
export function playersOf({ present }: Pick<State, 'present'>): Seat[] {
  return seatsWhere(present, (isPresent) => isPresent);
}

export function roleOf({ detective, leader }: Round, seat: Seat): Role {
  if (seat === detective) return 'detective';
  return seat === leader ? 'leader' : 'follower';
}

/** Enters a phase at a new step, so that the controls of the last one no longer work. */
export function moveOn(state: State, phase: Phase): State {
  return { ...state, step: state.step + 1, phase };
}
