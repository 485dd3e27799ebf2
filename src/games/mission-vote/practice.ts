import type { Move } from '../../engine/choices.ts';
import type { Random } from '../../engine/random.ts';
import { allSeats, at, type Seat } from '../../engine/seats.ts';
import {
  countRejections,
  MAX_REJECTIONS,
  SEATS,
  type Slip,
  TEAM_SIZES,
  type Vote,
} from './state.ts';
import type { Player, View } from './view.ts';

export function practiceMoves(view: View, random: Random): Move[] {
  const { me } = view;
  if (!me) return [];
  switch (view.phase) {
    case 'proposing':
      return me.seat === view.proposer ? [{ verb: 'team', seats: pickTeam(view, me, random) }] : [];
    case 'voting':
      return me.vote === null ? [{ verb: pickVote(view, me, random) }] : [];
    case 'slips': {
      const isDue = view.team.includes(me.seat) && me.slip === null;
      return isDue ? [{ verb: pickSlip(view, me, random) }] : [];
    }
    case 'over':
      return [];
  }
}

/** How many failed missions a seat has been on. */
function suspicion({ proposals, results }: View, seat: Seat): number {
  return proposals.filter(
    ({ approved, mission, team }) =>
      approved && team.includes(seat) && results[mission]?.succeeded === false,
  ).length;
}

/** Both roles take themselves and the least suspect others, so a proposal gives nothing away. */
function pickTeam(view: View, me: Player, random: Random): Seat[] {
  const others = random
    .shuffle(allSeats(SEATS).filter((seat) => seat !== me.seat))
    .sort((a, b) => suspicion(view, a) - suspicion(view, b));
  return [me.seat, ...others].slice(0, at(TEAM_SIZES, view.mission));
}

function pickVote(view: View, me: Player, random: Random): Vote {
  if (me.seat === view.proposer) return 'yes';
  const isLastChance = countRejections(view.proposals, view.mission) === MAX_REJECTIONS - 1;
  if (me.role === 'blocker') {
    return view.team.includes(me.seat) || random.chance(0.5) ? 'yes' : 'no';
  }
  if (isLastChance) return 'yes';
  const hasSuspect = view.team.some((seat) => seat !== me.seat && suspicion(view, seat) > 0);
  return random.chance(hasSuspect ? 0.25 : 0.85) ? 'yes' : 'no';
}

/** A Blocker can afford to earn trust on the first mission, and only on that one. */
function pickSlip(view: View, me: Player, random: Random): Slip {
  if (me.role === 'helper') return 'pass';
  return view.mission === 0 && random.chance(0.4) ? 'pass' : 'fail';
}
