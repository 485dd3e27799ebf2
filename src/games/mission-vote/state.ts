import { z } from 'zod';
import { allSeats, type Seat, seatSchema } from '../../engine/seats.ts';
import { timerSchema } from '../../engine/time/time.ts';

export const SEATS = 5;
export const EVERYONE: readonly Seat[] = allSeats(SEATS);
export const BLOCKERS = 2;
export const TEAM_SIZES: readonly number[] = [2, 3, 2];
export const MAX_REJECTIONS = 3;
const MISSIONS_TO_WIN = 2;

const roleSchema = z.enum(['helper', 'blocker']);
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
    votes: z.array(voteSchema.nullable()).length(SEATS),
  }),
  z.object({
    name: z.literal('slips'),
    team: seatsSchema,
    slips: z.array(slipSchema.nullable()).length(SEATS),
    /** `null` once the team has had its reminder. */
    reminder: timerSchema.nullable(),
  }),
  z.object({ name: z.literal('over'), leaver: seatSchema.nullable() }),
]);

export const stateSchema = z.object({
  step: z.int().nonnegative(),
  roles: z.array(roleSchema).length(SEATS).readonly(),
  proposer: seatSchema.max(SEATS - 1),
  proposals: z.array(proposalSchema).readonly(),
  results: z.array(resultSchema).max(TEAM_SIZES.length).readonly(),
  phase: phaseSchema,
});

export type Role = z.infer<typeof roleSchema>;
export type Vote = z.infer<typeof voteSchema>;
export type Slip = z.infer<typeof slipSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
export type MissionResult = z.infer<typeof resultSchema>;
export type Phase = z.infer<typeof phaseSchema>;
export type State = z.infer<typeof stateSchema>;

export type News =
  | { readonly kind: 'dealt' }
  | { readonly kind: 'to-propose'; readonly mission: number; readonly proposer: Seat }
  | { readonly kind: 'voted'; readonly proposal: Proposal; readonly rejections: number }
  | { readonly kind: 'slips-reminder'; readonly team: readonly Seat[] }
  | { readonly kind: 'resolved'; readonly mission: number; readonly result: MissionResult }
  | { readonly kind: 'cut-short'; readonly decided: boolean };

export function nextSeat(seat: Seat): Seat {
  return (seat + 1) % SEATS;
}

export function countRejections(proposals: readonly Proposal[], mission: number): number {
  return proposals.filter((proposal) => proposal.mission === mission && !proposal.approved).length;
}

/** The side that has two missions, whether or not the third has been played. */
export function winningRole(results: readonly MissionResult[]): Role | null {
  const successes = results.filter((result) => result.succeeded).length;
  if (successes >= MISSIONS_TO_WIN) return 'helper';
  return results.length - successes >= MISSIONS_TO_WIN ? 'blocker' : null;
}
