import type { Contest } from '../engine/outcome.ts';
import type { Appearance } from '../store/records.ts';
import { hadPracticePlayers, type Table } from './table.ts';

/** Whom a game that has just ended mentions, and for whom each of its contests counts. */
export function appearancesIn(table: Table, contests: readonly Contest[]): Appearance[] {
  const counted = hadPracticePlayers(table) ? [] : contests;
  const results = counted.flatMap(({ winner, sides }) =>
    sides.flatMap((side, seat) => {
      const { userId } = table.details.players[seat] ?? {};
      return side !== null && userId ? [{ userId, side, won: side === winner }] : [];
    }),
  );
  const mentions = everyoneMentioned(table).map((userId) => ({ userId, side: null, won: false }));
  return [...results, ...mentions].map((one) => ({
    ...one,
    guildId: table.guildId,
    kind: table.game.id,
  }));
}

function everyoneMentioned({ hostId, details }: Table): string[] {
  const ids = [
    hostId,
    details.firstPlayerId,
    ...details.sawSecrets,
    ...[
      ...details.players,
      ...details.formerPlayers,
      ...details.waiting,
      ...details.evening.scores,
    ].map(({ userId }) => userId),
  ];
  return [...new Set(ids.filter((id) => id !== null))];
}
