import type { Random } from '../../../engine/random.ts';
import { allSeats, at, type Seat } from '../../../engine/seats.ts';
import type { Player, View } from '../view.ts';
import { type Group, groupOf, isClean } from './deals.ts';

// What those who know the Blockers make of it.

/** The teams that the Informant may pick from: all that are clean. */
export function cleanTeams(teams: readonly Group[], { knownBlockers }: Player): Group[] {
  return teams.filter((team) => isClean(team, groupOf(knownBlockers)));
}

/** A Blocker's guess: the Helper whose teams and votes were right most often. Anybody else picks by lot. */
export function pickGuess({ seats, proposals }: View, me: Player, random: Random): Seat {
  const others = allSeats(seats).filter((seat) => seat !== me.seat);
  if (me.role !== 'blocker') return random.pick(others);
  const timesWrong = (seat: Seat): number =>
    proposals.filter(({ proposer, team, yes }) => {
      const wasClean = isClean(groupOf(team), groupOf(me.knownBlockers));
      return (proposer === seat && !wasClean) || yes.includes(seat) !== wasClean;
    }).length;
  const helpers = random.shuffle(others.filter((seat) => !me.knownBlockers.includes(seat)));
  return at(
    helpers.sort((one, other) => timesWrong(one) - timesWrong(other)),
    0,
  );
}
