import { allSeats, type Seat } from '../../../engine/seats.ts';
import type { Proposal, Side } from '../state.ts';
import type { View } from '../view.ts';
import { allDeals, type Deals, type Group, groupOf, isIn, reweigh, sideIn } from './deals.ts';
import {
  type Ballot,
  ballotOn,
  helperApproval,
  openBlockerApproves,
  safestTeams,
  spoiltTeams,
  teamsFor,
} from './tactics.ts';

// People play as they please, so no proposal, vote or Pass ever rules a deal out. Only a Fail does.

/** The share of proposals and votes that are taken to follow no tactic at all. */
const WHIM = 0.5;
/** The share of a Blocker's others that are taken to serve its side openly. The rest are a Helper's. */
const OPENNESS = 0.4;
/** How often a Blocker on a team is taken to play Fail. */
const FAILS = 0.85;

/** By side: the chance that a player of that side would have done what this one did. */
type Likelihood = Readonly<Record<Side, number>>;

/** The deals after each vote. Every player weighs the same public moves, so each is weighed once. */
const WEIGHED = new WeakMap<Proposal, Deals>();

/** The deals, weighed against every proposal, vote and result. All of that is public. */
export function weighDeals(view: View): Deals {
  let deals = allDeals(view);
  for (const [index, proposal] of view.proposals.entries()) {
    deals = WEIGHED.get(proposal) ?? afterProposal(view, deals, proposal, index);
    WEIGHED.set(proposal, deals);
    const { approved, mission, team } = proposal;
    const slips = approved ? view.results[mission]?.slips : null;
    if (slips) {
      deals = reweigh(deals, ({ blockers }) =>
        chanceOfFails(slips.fails, team.filter((seat) => isIn(blockers, seat)).length),
      );
    }
  }
  return deals;
}

function afterProposal(view: View, deals: Deals, proposal: Proposal, index: number): Deals {
  const ballot = ballotOn(view, deals, proposal, view.proposals.slice(0, index));
  const ofTeam = teamLikelihood(deals, proposal, teamsFor(view, proposal.mission));
  const ofVotes = allSeats(view.seats).map((seat) =>
    voteLikelihood(deals, seat, ballot, proposal.yes.includes(seat)),
  );
  return reweigh(deals, (deal) =>
    ofVotes.reduce(
      (product, ofVote, seat) => product * ofVote[sideIn(deal, seat)],
      ofTeam[sideIn(deal, proposal.proposer)],
    ),
  );
}

function teamLikelihood(deals: Deals, { proposer, team }: Proposal, all: Group[]): Likelihood {
  const chanceAmong = (teams: readonly Group[]): number =>
    teams.includes(groupOf(team)) ? 1 / teams.length : 0;
  return blend({
    helper: chanceAmong(safestTeams(deals, proposer, all)),
    openBlocker: chanceAmong(spoiltTeams(deals, proposer, all)),
    whim: chanceAmong(all),
  });
}

function voteLikelihood(deals: Deals, seat: Seat, ballot: Ballot, saidYes: boolean): Likelihood {
  const approval = helperApproval(deals, seat, ballot);
  return blend({
    helper: saidYes ? approval : 1 - approval,
    openBlocker: openBlockerApproves(deals, seat, ballot) === saidYes ? 1 : 0,
    whim: 1 / 2,
  });
}

/** From the chance of a move under each way of playing. */
function blend(chances: Record<'helper' | 'openBlocker' | 'whim', number>): Likelihood {
  const { helper, openBlocker, whim } = chances;
  const withWhims = (chance: number): number => WHIM * whim + (1 - WHIM) * chance;
  return {
    helper: withWhims(helper),
    blocker: withWhims(OPENNESS * openBlocker + (1 - OPENNESS) * helper),
  };
}

function chanceOfFails(fails: number, blockers: number): number {
  if (blockers === 0) return fails === 0 ? 1 : 0;
  const others = blockers - 1;
  return FAILS * chanceOfFails(fails - 1, others) + (1 - FAILS) * chanceOfFails(fails, others);
}
