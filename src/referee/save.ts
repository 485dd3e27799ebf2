import type { Contest } from '../engine/game.ts';
import type { Appearance } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Draft } from './draft.ts';
import { hadPracticePlayers, type Table } from './table.ts';

/** Stores what a change leaves behind and what it must send. Call it inside the transaction. */
export function saveEffects(store: Store, draft: Draft): void {
  const { id, urgent } = draft.table;
  store.records.addFacts(id, draft.facts);
  for (const note of draft.notes) store.records.addNote(id, note);
  for (const post of draft.announcements) store.announcements.add(id, JSON.stringify(post));
  for (const letter of draft.dms) store.dms.add(id, letter, urgent);
  if (draft.board) store.boards.request(id, draft.board);
  if (draft.contests) store.records.addAppearances(id, appearances(draft.table, draft.contests));
}

function appearances(table: Table, contests: readonly Contest[]): Appearance[] {
  const counted = hadPracticePlayers(table) ? [] : contests;
  const results = counted.flatMap(({ winner, sides }) =>
    sides.flatMap((side, seat) => {
      const { userId } = table.details.players[seat] ?? {};
      return side !== null && userId ? [{ userId, side, won: side === winner }] : [];
    }),
  );
  const mentions = everyoneMentioned(table).map((userId) => ({ userId, side: null, won: false }));
  return [...results, ...mentions];
}

function everyoneMentioned({ hostId, details }: Table): string[] {
  const ids = [
    hostId,
    details.firstPlayerId,
    ...details.sawSecrets,
    ...[...details.players, ...details.formerPlayers].map(({ userId }) => userId),
  ];
  return [...new Set(ids.filter((id) => id !== null))];
}
