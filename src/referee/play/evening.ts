import { type Contest, hasWon } from '../../engine/contract/outcome.ts';
import { allSeats, at, type Seat } from '../../engine/seats.ts';
import type { Player } from '../table/details.ts';
import { type Holder, seatOf, type Table } from '../table/table.ts';
import type { Waiter } from '../waiting/stored.ts';
import type { Evening, Score } from './stored.ts';

// Live games that follow each other at one table: their score, who sits and who begins.

function scoreOf({ scores }: Evening, { userId, name }: Holder): Score {
  // Only its name tells one practice player from another.
  const known = scores.find(
    (one) => one.userId === userId && (userId !== null || one.name === name),
  );
  return known ?? { userId, name, played: 0, won: 0, streak: 0, begun: 0 };
}

/** The evening with a game that has just ended. As in `/stats`, each of its contests counts once. */
export function withResult({ game, details }: Table, contests: readonly Contest[]): Evening {
  const { evening } = details.play;
  const { players, settings } = details;
  const before = players.map((player) => scoreOf(evening, player));
  const seated = before.map((score, seat) => {
    const theirs = contests.filter(({ sides }) => sides[seat] !== null);
    return {
      ...score,
      name: at(players, seat).name,
      played: score.played + theirs.length,
      won: score.won + theirs.filter((contest) => hasWon(contest, seat)).length,
      streak: score.streak + 1,
      begun: score.begun + Number(game.firstPlayer !== undefined && seat === evening.lastFirstSeat),
    };
  });
  const others = evening.scores.filter((score) => !before.includes(score));
  return {
    ...evening,
    games: evening.games + Number(contests.length > 0),
    scores: [...seated, ...others.map((score) => ({ ...score, streak: 0 }))],
    settings: { ...evening.settings, [game.id]: settings },
  };
}

/** Who goes first: whom the host named, or else the next round the table among those who have begun least often. */
export function firstSeatOf(table: Table): Seat | null {
  const { players } = table.details;
  const { firstPlayerId } = table.details.lobby;
  const { evening } = table.details.play;
  const { lastFirstSeat } = evening;
  if (firstPlayerId !== null) return seatOf(table, firstPlayerId);
  if (!table.game.firstPlayer || lastFirstSeat === null) return null;
  const begun = (seat: Seat): number => scoreOf(evening, at(players, seat)).begun;
  const inTurn = allSeats(players.length).map(
    (index) => (lastFirstSeat + 1 + index) % players.length,
  );
  return inTurn.toSorted((a, b) => begun(a) - begun(b))[0] ?? null;
}

export interface Seating {
  readonly players: readonly Player[];
  readonly waiting: readonly Waiter[];
}

/**
 * Who sits at the next game, which has `seats` seats. People in line take the free seats, then the
 * practice players' seats, then the seats of those who have played longest, who join the line.
 */
export function rotate({ details, hostId }: Table, seats: number): Seating {
  const { evening } = details.play;
  const stayers = details.players.filter(
    ({ userId, practice, left }) => !left && (userId !== null || practice),
  );
  const line = details.waiting.line.map(({ userId, name }) => ({ userId, name }));
  const newcomers = line.splice(0, seats);
  const gamesInARow = (player: Player): number =>
    player.practice ? Number.MAX_SAFE_INTEGER : scoreOf(evening, player).streak;
  const benched = stayers
    .toReversed()
    .sort(
      (a, b) =>
        gamesInARow(b) - gamesInARow(a) ||
        Number(a.userId === hostId) - Number(b.userId === hostId),
    )
    .slice(0, Math.max(0, stayers.length + newcomers.length - seats));

  const inPlace = stayers.flatMap((player) =>
    benched.includes(player) ? (newcomers.shift() ?? []) : player,
  );
  const resting = benched
    .toSorted((a, b) => gamesInARow(a) - gamesInARow(b))
    .flatMap(({ userId, name }) => (userId === null ? [] : { userId, name }));
  return { players: [...inPlace, ...newcomers], waiting: [...line, ...resting] };
}
