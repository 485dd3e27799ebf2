import { at, type Seat } from '../../../engine/seats.ts';
import { MAX_REJECTIONS, nextSeat, TEAM_SIZES } from '../state.ts';
import { assuming, cleanChance, type Deals, groupsOf } from './deals.ts';

// What each role wants, given the deals as the whole table can weigh them. Practice players act
// on it, and judge everybody else's moves by it.

/** A team that is being voted on. */
export interface Ballot {
  readonly mission: number;
  readonly proposer: Seat;
  readonly team: readonly Seat[];
  /** How many teams this mission has had rejected. */
  readonly rejections: number;
}

/**
 * A Helper rejects a team that is at most this good, as a share of the likely next one. A higher
 * share wins a little more often, and has most missions run to their last proposal.
 */
const WORST_WORTH_SENDING = 0.5;
/** A Blocker counts on a team that is less likely than this to be clean. */
const SPOILT_BELOW = 0.3;
/** Chances that are equal can differ by rounding. */
const TIE = 1 - 1e-9;

const TEAMS: readonly (readonly Seat[])[][] = TEAM_SIZES.map((size) => groupsOf(size));

export function teamsFor(mission: number): readonly (readonly Seat[])[] {
  return at(TEAMS, mission);
}

/** The teams with that seat on them that are the likeliest to be clean, if it is a Helper's. */
export function safestTeams(deals: Deals, seat: Seat, mission: number): (readonly Seat[])[] {
  const known = assuming(deals, seat, 'helper');
  const teams = teamsFor(mission).filter((team) => team.includes(seat));
  const chances = teams.map((team) => cleanChance(known, team));
  const best = Math.max(...chances);
  return teams.filter((_, index) => at(chances, index) >= best * TIE);
}

/** The chance that a Helper in that seat votes Yes. */
export function helperApproval(deals: Deals, seat: Seat, ballot: Ballot): number {
  // Rejecting fails the mission for certain, and even a known Blocker may pass.
  if (isLastChance(ballot)) return 1;
  const known = assuming(deals, seat, 'helper');
  const offered = cleanChance(known, ballot.team);
  if (offered === 0) return 0;

  const nextTeams = safestTeams(deals, nextSeat(ballot.proposer), ballot.mission);
  const next =
    nextTeams.reduce((sum, team) => sum + cleanChance(known, team), 0) / nextTeams.length;
  if (offered >= next * TIE) return 1;
  return Math.max(0, (offered / next - WORST_WORTH_SENDING) / (1 - WORST_WORTH_SENDING));
}

/** Whether a Blocker in that seat can expect somebody on the team to be able to fail it. */
export function suitsBlocker(deals: Deals, seat: Seat, team: readonly Seat[]): boolean {
  return cleanChance(assuming(deals, seat, 'blocker'), team) < SPOILT_BELOW;
}

/** The vote of a Blocker who does not care who sees it. */
export function openBlockerApproves(deals: Deals, seat: Seat, ballot: Ballot): boolean {
  return isLastChance(ballot) ? ballot.team.includes(seat) : suitsBlocker(deals, seat, ballot.team);
}

function isLastChance({ rejections }: Ballot): boolean {
  return rejections === MAX_REJECTIONS - 1;
}
