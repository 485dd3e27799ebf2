import { timestamp } from '../../engine/text.ts';
import type { Draft } from '../draft.ts';
import type { Referee } from '../referee.ts';
import { holdersOf } from '../table.ts';
import { announceProposal } from './proposals.ts';
import { announceClaims } from './substitutes.ts';

/**
 * Returns the id that goes into every control and nonce, which is empty until the first restore.
 * A restored database gets a new one, since Discord still has the messages of the time it lost.
 */
export function openTimeline(referee: Referee): string {
  const { store } = referee;
  if (store.installation.isUnusedCopy()) store.transaction(() => startAfresh(referee));
  return store.installation.get('timeline') ?? '';
}

function startAfresh(referee: Referee): void {
  const { installation, confirmations, games } = referee.store;
  const copiedAt = Number(installation.get('copied-at'));
  referee.uptime.catchUp(referee.now());
  installation.remove('copied-at');
  installation.set('timeline', referee.randomHex(4));
  // Since the backup, Discord may have been told other commands, and channels been mended.
  installation.remove('commands');
  games.unblockAll();
  confirmations.removeAll();

  for (const { id, status } of games.unfinished()) {
    // The same seed would deal again what the players have seen since the backup.
    games.update(id, { seed: referee.randomHex(32) });
    const table = status === 'lobby' || status === 'running' ? referee.peek(id) : undefined;
    if (!table) continue;
    const cause = { action: 'restore-backup', request: null };
    referee.changeUnsettled(table, cause, (draft) => tellTable(draft, copiedAt));
  }
}

function tellTable(draft: Draft, copiedAt: number): void {
  const { game, status, details } = draft.table;
  draft.announce(
    `⏪ I have been restored from a backup, so this game is back where it stood at ` +
      `${timestamp(copiedAt, 'f')}. Whatever was done since is lost, and the older buttons no ` +
      'longer work. Carry on from the board below.',
  );
  if (status !== 'running') return;
  // A break gives the players time to make their lost picks again.
  if (game.pace === 'slow' && details.pause === null) {
    draft.pause('host', draft.table.outageFrom ?? copiedAt);
    draft.update({ outageFrom: null, outageUntil: null });
    draft.resume();
  }
  announceClaims(draft);
  announceProposal(draft);
  for (const userId of holdersOf(draft.table, [...details.players.keys()])) {
    draft.dms.push({ userId, kind: 'card' });
  }
}
