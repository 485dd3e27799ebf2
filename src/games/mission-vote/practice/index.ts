import type { Move } from '../../../engine/contract/choices.ts';
import type { Random } from '../../../engine/random.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Slip, Vote } from '../state.ts';
import type { Player, View } from '../view.ts';
import { assuming, seatsIn } from './deals.ts';
import { weighDeals } from './evidence.ts';
import { cleanTeams, pickGuess } from './informant.ts';
import { ballotOn, helperApproval, openBlockerApproves, safestTeams, teamsFor } from './tactics.ts';

/** A Pass on the first mission can earn trust. On a later one it loses the game or forgoes a win. */
const FIRST_MISSION_PASSES = 0.15;

/**
 * A Blocker proposes and votes exactly as a Helper would in its seat, until the slips prove that
 * it is none. So those moves tell nothing, and a Helper's liking for its own teams serves it well.
 */
export function practiceMoves(view: View, random: Random): Move[] {
  const { me } = view;
  if (!me) return [];
  switch (view.phase) {
    case 'proposing':
      if (me.seat !== view.proposer) return [];
      return [{ verb: 'team', seats: pickTeam(view, me, random) }];
    case 'voting':
      return me.vote === null ? [{ verb: pickVote(view, me.seat, random) }] : [];
    case 'slips': {
      const isDue = view.team.includes(me.seat) && me.slip === null;
      return isDue ? [{ verb: pickSlip(view, me, random) }] : [];
    }
    case 'guessing':
      return me.pick === null ? [{ verb: 'guess', seats: [pickGuess(view, me, random)] }] : [];
    case 'over':
      return [];
  }
}

function pickTeam(view: View, me: Player, random: Random): Seat[] {
  const all = teamsFor(view, view.mission);
  const teams = me.role === 'informant' ? cleanTeams(all, me) : all;
  return seatsIn(random.pick(safestTeams(weighDeals(view), me.seat, teams)));
}

/** The Informant votes like any Helper. Voting on what it knows would give it away more often than it would help. */
function pickVote(view: View, seat: Seat, random: Random): Vote {
  const deals = weighDeals(view);
  const ballot = ballotOn(view, deals, view, view.proposals);
  const isExposed = assuming(deals, seat, 'helper').length === 0;
  const approves = isExposed
    ? openBlockerApproves(deals, seat, ballot)
    : random.chance(helperApproval(deals, seat, ballot));
  return approves ? 'yes' : 'no';
}

function pickSlip({ mission }: View, { role }: Player, random: Random): Slip {
  if (role !== 'blocker') return 'pass';
  return mission === 0 && random.chance(FIRST_MISSION_PASSES) ? 'pass' : 'fail';
}
