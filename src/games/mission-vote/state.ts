import { z } from 'zod';
import type { Change } from '../../engine/contract/changes.ts';
import { type Seat, seatSchema, seatsWhere } from '../../engine/seats.ts';
import { timerSchema } from '../../engine/time/time.ts';
import { missionsToWin, SEATS } from './sizes.ts';

export const MAX_REJECTIONS = 3;

const roleSchema = z.enum(['helper', 'informant', 'blocker']);
const voteSchema = z.enum(['yes', 'no']);
const slipSchema = z.enum(['pass', 'fail']);
const seatsSchema = z.array(seatSchema).readonly();

/** A team that has been voted on. All of it is public. */
const proposalSchema = z.object({
  /** Counted from 0. */
  mission: z.int().nonnegative(),
  proposer: seatSchema,
  team: seatsSchema,
  yes: seatsSchema,
  no: seatsSchema,
  approved: z.boolean(),
});

/** A resolved mission. Only counts of its slips are kept, so who played which cannot leak. */
const resultSchema = z.object({
  succeeded: z.boolean(),
  /** `null` when the last rejection failed the mission. */
  slips: z.object({ passes: z.int().nonnegative(), fails: z.int().nonnegative() }).nullable(),
});

const phaseSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('proposing') }),
  z.object({
    name: z.literal('voting'),
    team: seatsSchema,
    votes: z.array(voteSchema.nullable()),
  }),
  z.object({
    name: z.literal('slips'),
    team: seatsSchema,
    slips: z.array(slipSchema.nullable()),
    /** `null` once the team has had its reminder. */
    reminder: timerSchema.nullable(),
  }),
  z.object({
    name: z.literal('guessing'),
    /** By seat: who each player says is the Informant. Everyone picks, so that the Blockers do not stand out. */
    picks: z.array(seatSchema.nullable()),
    timer: timerSchema,
  }),
  z.object({
    name: z.literal('over'),
    leaver: seatSchema.nullable(),
    /** Whom the Blockers took for the Informant, if they guessed. */
    guess: seatSchema.nullable(),
  }),
]);

export const stateSchema = z.object({
  step: z.int().nonnegative(),
  roles: z.array(roleSchema).min(SEATS.min).max(SEATS.max).readonly(),
  /** By mission. They are stored, so that a game keeps them when the table of sizes changes. */
  teamSizes: z.array(z.int().positive()).readonly(),
  /** The game goes on when one side has enough missions. */
  playsEveryMission: z.boolean(),
  proposer: seatSchema.max(SEATS.max - 1),
  proposals: z.array(proposalSchema).readonly(),
  results: z.array(resultSchema).readonly(),
  phase: phaseSchema,
});

export type Side = 'helper' | 'blocker';
export type Role = z.infer<typeof roleSchema>;
export type Vote = z.infer<typeof voteSchema>;
export type Slip = z.infer<typeof slipSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
export type MissionResult = z.infer<typeof resultSchema>;
export type Phase = z.infer<typeof phaseSchema>;
export type State = z.infer<typeof stateSchema>;

/** What everybody knows of the deal. */
export interface LineUp {
  readonly seats: number;
  readonly blockers: number;
  readonly hasInformant: boolean;
  readonly teamSizes: readonly number[];
}

export type News =
  | { readonly kind: 'dealt'; readonly lineUp: LineUp }
  | {
      readonly kind: 'to-propose';
      readonly mission: number;
      readonly proposer: Seat;
      readonly teamSize: number;
    }
  | { readonly kind: 'voted'; readonly proposal: Proposal; readonly rejections: number }
  | { readonly kind: 'slips-reminder'; readonly team: readonly Seat[] }
  | { readonly kind: 'resolved'; readonly mission: number; readonly result: MissionResult }
  | { readonly kind: 'to-guess'; readonly players: readonly Seat[] }
  | { readonly kind: 'cut-short'; readonly decided: boolean };

export type GameChange = Change<State, News>;

export function sideOf(role: Role): Side {
  return role === 'blocker' ? 'blocker' : 'helper';
}

export function blockersOf({ roles }: Pick<State, 'roles'>): Seat[] {
  return seatsWhere(roles, (role) => role === 'blocker');
}

export function lineUpOf({ roles, teamSizes }: State): LineUp {
  return {
    seats: roles.length,
    blockers: blockersOf({ roles }).length,
    hasInformant: roles.includes('informant'),
    teamSizes,
  };
}

export function nextSeat(seat: Seat, seats: number): Seat {
  return (seat + 1) % seats;
}

export function countRejections(proposals: readonly Proposal[], mission: number): number {
  return proposals.filter((proposal) => proposal.mission === mission && !proposal.approved).length;
}

/** The side that has more than half of the missions, whether or not the rest have been played. */
export function sideWithTheMissions(game: Pick<State, 'results' | 'teamSizes'>): Side | null {
  const needed = missionsToWin(game);
  const successes = game.results.filter((result) => result.succeeded).length;
  if (successes >= needed) return 'helper';
  return game.results.length - successes >= needed ? 'blocker' : null;
}

/** With an Informant, the Helpers have not won until the Blockers have had their guess. */
export function winningSide(state: State): Side | null {
  const { phase, roles } = state;
  const side = sideWithTheMissions(state);
  if (side !== 'helper' || !roles.includes('informant')) return side;
  if (phase.name !== 'over' || phase.leaver !== null) return null;
  return phase.guess === roles.indexOf('informant') ? 'blocker' : 'helper';
}

/** Enters a phase at a new step, so that the controls of the last one no longer work. */
export function moveOn(state: State, phase: Phase): State {
  return { ...state, step: state.step + 1, phase };
}
