import { at, type Seat } from '../../../engine/seats.ts';
import { countRejections, type LineUp, MAX_REJECTIONS, nextSeat, type Proposal } from '../state.ts';
import { assuming, cleanChance, type Deals, type Group, groupOf, groupsOf, isIn } from './deals.ts';

// What each side wants, given the deals as the whole table can weigh them. Practice players act
// on it, and judge everybody else's moves by it.

/** A team that is being voted on. */
export interface Ballot {
  readonly team: Group;
  /** A rejection would fail the mission. */
  readonly isLastChance: boolean;
  /** What the next proposer is likely to pick instead. */
  readonly nextTeams: readonly Group[];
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

export function teamsFor({ teamSizes, seats }: LineUp, mission: number): Group[] {
  return groupsOf(at(teamSizes, mission), seats);
}

export function ballotOn(
  lineUp: LineUp,
  deals: Deals,
  { mission, proposer, team }: Pick<Proposal, 'mission' | 'proposer' | 'team'>,
  earlier: readonly Proposal[],
): Ballot {
  return {
    team: groupOf(team),
    isLastChance: countRejections(earlier, mission) === MAX_REJECTIONS - 1,
    nextTeams: safestTeams(deals, nextSeat(proposer, lineUp.seats), teamsFor(lineUp, mission)),
  };
}

/** Those of the teams with that seat on them that are the likeliest to be clean, if it is a Helper's. */
export function safestTeams(deals: Deals, seat: Seat, teams: readonly Group[]): Group[] {
  const known = assuming(deals, seat, 'helper');
  const own = teams.filter((team) => isIn(team, seat));
  const chances = own.map((team) => cleanChance(known, team));
  const best = Math.max(...chances);
  return own.filter((_, index) => at(chances, index) >= best * TIE);
}

/** The chance that a Helper in that seat votes Yes. */
export function helperApproval(deals: Deals, seat: Seat, ballot: Ballot): number {
  // Rejecting fails the mission for certain, and even a known Blocker may pass.
  if (ballot.isLastChance) return 1;
  const known = assuming(deals, seat, 'helper');
  const offered = cleanChance(known, ballot.team);
  if (offered === 0) return 0;

  const { nextTeams } = ballot;
  const next =
    nextTeams.reduce((sum, team) => sum + cleanChance(known, team), 0) / nextTeams.length;
  if (offered >= next * TIE) return 1;
  return Math.max(0, (offered / next - WORST_WORTH_SENDING) / (1 - WORST_WORTH_SENDING));
}

/** The teams on which a Blocker in that seat can expect somebody to be able to play Fail. */
export function spoiltTeams(deals: Deals, seat: Seat, teams: readonly Group[]): Group[] {
  const known = assuming(deals, seat, 'blocker');
  return teams.filter((team) => cleanChance(known, team) < SPOILT_BELOW);
}

/** The vote of a Blocker who does not care who sees it. */
export function openBlockerApproves(deals: Deals, seat: Seat, ballot: Ballot): boolean {
  const { team, isLastChance } = ballot;
  return isLastChance ? isIn(team, seat) : spoiltTeams(deals, seat, [team]).length > 0;
}
