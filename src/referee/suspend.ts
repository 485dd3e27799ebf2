import type { GameRow } from '../store/games.ts';
import type { Store } from '../store/store.ts';
import type { Screen } from './screens/screen.ts';

/** Stops one game that cannot be read or carried on, keeps all of it, and tells its host. */
export function suspend(store: Store, row: GameRow, now: number): void {
  const notice =
    `I have suspended the game in <#${row.channelId}>, because I could not read it or carry it ` +
    'on. Nothing has been shown or deleted. Whoever runs this bot will find the cause in its ' +
    `log, under \`${row.id}\`. The host can try again with \`/host resume\`, and a moderator can ` +
    'clear the channel with `/reset`.';
  const post: Screen = { text: notice, ping: row.hostId === null ? [] : [row.hostId] };

  store.games.update(row.id, { status: 'suspended', statusAt: now, wakeAt: null });
  store.announcements.add(row.id, JSON.stringify(post));
  store.boards.request(row.id, 'repost');
  if (row.hostId !== null) {
    store.dms.add(row.id, { userId: row.hostId, kind: 'notice', notice }, true);
  }
}
