import type { Seat } from '../../../engine/seats.ts';
import { countRejections, EVERYONE, type Proposal, type Role } from '../state.ts';
import type { View } from '../view.ts';
import { ALL_DEALS, blockersOn, type Deals, reweigh, roleIn } from './deals.ts';
import {
  type Ballot,
  helperApproval,
  openBlockerApproves,
  safestTeams,
  suitsBlocker,
  teamsFor,
} from './tactics.ts';

// People play as they please, so no proposal, vote or Pass ever rules a deal out. Only a Fail does.

/** The share of proposals and votes that are taken to follow no tactic at all. */
const WHIM = 0.5;
/** The share of a Blocker's others that are taken to serve its side openly. The rest are a Helper's. */
const OPENNESS = 0.4;
/** How often a Blocker on a team is taken to play Fail. */
const FAILS = 0.85;

/** By role: the chance that a player of that role would have done what this one did. */
type Likelihood = Readonly<Record<Role, number>>;

/** The deals, weighed against every proposal, vote and result. All of that is public. */
export function weighDeals({ proposals, results }: View): Deals {
  let deals = ALL_DEALS;
  for (const [index, proposal] of proposals.entries()) {
    const rejections = countRejections(proposals.slice(0, index), proposal.mission);
    deals = afterProposal(deals, { ...proposal, rejections });
    const slips = proposal.approved ? results[proposal.mission]?.slips : null;
    if (slips) {
      deals = reweigh(deals, (deal) => chanceOfFails(slips.fails, blockersOn(proposal.team, deal)));
    }
  }
  return deals;
}

function afterProposal(deals: Deals, proposal: Proposal & Ballot): Deals {
  const ofTeam = teamLikelihood(deals, proposal);
  const ofVotes = EVERYONE.map((seat) => voteLikelihood(deals, seat, proposal));
  return reweigh(deals, (deal) =>
    ofVotes.reduce(
      (product, ofVote, seat) => product * ofVote[roleIn(deal, seat)],
      ofTeam[roleIn(deal, proposal.proposer)],
    ),
  );
}

function teamLikelihood(deals: Deals, { mission, proposer, team }: Ballot): Likelihood {
  const chanceAmong = (teams: readonly (readonly Seat[])[]): number =>
    teams.some((other) => other.every((seat) => team.includes(seat))) ? 1 / teams.length : 0;
  const all = teamsFor(mission);
  return blend({
    helper: chanceAmong(safestTeams(deals, proposer, mission)),
    openBlocker: chanceAmong(all.filter((other) => suitsBlocker(deals, proposer, other))),
    whim: chanceAmong(all),
  });
}

function voteLikelihood(deals: Deals, seat: Seat, proposal: Proposal & Ballot): Likelihood {
  const saidYes = proposal.yes.includes(seat);
  const approval = helperApproval(deals, seat, proposal);
  return blend({
    helper: saidYes ? approval : 1 - approval,
    openBlocker: openBlockerApproves(deals, seat, proposal) === saidYes ? 1 : 0,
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
