import { type Contest, hasWon } from '../../engine/contract/outcome.ts';
import type { Appearance } from '../../store/records.ts';
import { hadPracticePlayers, participants, type Table } from '../table/table.ts';

/** The rows for a game that has just ended: each player's results, and everybody whose id the game stores. */
export function appearancesIn(table: Table, contests: readonly Contest[]): Appearance[] {
  const counted = hadPracticePlayers(table) ? [] : contests;
  const results = counted.flatMap((contest) =>
    contest.sides.flatMap((side, seat) => {
      const { userId } = table.details.players[seat] ?? {};
      return side !== null && userId ? [{ userId, side, won: hasWon(contest, seat) }] : [];
    }),
  );
  const tookPart = participants(table);
  const mentions = everyoneMentioned(table).map((userId) => ({
    userId,
    side: null,
    won: false,
    tookPart: tookPart.includes(userId),
  }));
  return [...results, ...mentions].map((one) => ({
    ...one,
    guildId: table.guildId,
    kind: table.game.id,
  }));
}

export function everyoneMentioned(table: Table): string[] {
  const { line: waiting } = table.details.waiting;
  const { evening } = table.details.play;
  const { sawSecrets } = table.details.hosting;
  const listed = [...waiting, ...evening.scores].flatMap(({ userId }) => userId ?? []);
  return [...new Set([...participants(table), ...listed, ...sawSecrets])];
}
