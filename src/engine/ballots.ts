import { type Seat, seatsWhere } from './seats.ts';

/** Sealed answers by seat, with `null` for a seat that has given none. */
type Ballots<Answer> = readonly (Answer | null)[];

export function emptyBallots<Answer>(seats: number): (Answer | null)[] {
  return new Array<Answer | null>(seats).fill(null);
}

/** Those of the voters who have yet to answer. */
export function missing<Answer>(ballots: Ballots<Answer>, voters: readonly Seat[]): Seat[] {
  return voters.filter((seat) => ballots[seat] === null);
}

export function whoAnswered<Answer>(ballots: Ballots<Answer>, answer: Answer): Seat[] {
  return seatsWhere(ballots, (given) => given === answer);
}

/** Votes for each seat that got any, in seat order, so that the order of voting never shows. */
export function tally(votes: Ballots<Seat>): { seat: Seat; count: number }[] {
  const counts = new Map<Seat, number>();
  for (const vote of votes) {
    if (vote !== null) counts.set(vote, (counts.get(vote) ?? 0) + 1);
  }
  return [...counts].map(([seat, count]) => ({ seat, count })).sort((a, b) => a.seat - b.seat);
}

/** The seats that share the most votes; none if nobody voted. */
export function frontRunners(votes: Ballots<Seat>): Seat[] {
  const counts = tally(votes);
  const most = Math.max(...counts.map(({ count }) => count));
  return counts.filter(({ count }) => count === most).map(({ seat }) => seat);
}

/** The seat with more votes than any other, unless it has fewer than `leastVotes`. */
export function soleFrontRunner(votes: Ballots<Seat>, leastVotes: number): Seat | null {
  const [leader, tied] = frontRunners(votes);
  if (leader === undefined || tied !== undefined) return null;
  return whoAnswered(votes, leader).length < leastVotes ? null : leader;
}
