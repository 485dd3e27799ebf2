import type { Random } from '../random.ts';
import type { Seat } from '../seats.ts';
import type { Fact, Note } from './facts.ts';

export interface Moment {
  readonly now: number;
  readonly random: Random;
}

export interface Change<State, News> {
  readonly state: State;
  /** Announced in the channel, in order, with the board reposted below. */
  readonly news?: readonly News[];
  /** Seats that get their card by DM. */
  readonly cards?: readonly Seat[];
  /** Seats that get their card by DM as a reminder to act. */
  readonly reminders?: readonly Seat[];
  /** Seats that are told by DM, silently and a little later, when the turn now ends. */
  readonly updates?: readonly Seat[];
  /** Kept on a seat's card. They are stored beside the snapshot, so that it does not grow. */
  readonly notes?: readonly Note[];
  /** What really happened. Sealed until the game ends, then shown in the recap and exports. */
  readonly facts?: readonly Fact[];
  /** The game has stopped its own clocks and said why in `news`. Anybody seated may resume it. */
  readonly pause?: 'anyone';
  /** Ends the game without an outcome. What is `decided` stands. */
  readonly stop?: boolean;
}

/** Tells what led to a change ahead of the change's own news and facts. */
export function precededBy<State, News>(
  cause: Pick<Change<State, News>, 'news' | 'facts'>,
  change: Change<State, News>,
): Change<State, News> {
  return {
    ...change,
    news: [...(cause.news ?? []), ...(change.news ?? [])],
    facts: [...(cause.facts ?? []), ...(change.facts ?? [])],
  };
}
