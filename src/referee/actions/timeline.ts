import { allSeats } from '../../engine/seats.ts';
import { timestamp } from '../../engine/text.ts';
import type { Context, Decision } from '../action.ts';
import { noReply } from '../action.ts';
import type { Draft } from '../draft.ts';
import { change } from '../draft.ts';
import type { Effect } from '../effects.ts';
import { rowChange } from '../effects.ts';
import { pauseGame, queueDms, resumeGame } from '../play.ts';
import { announceProposal } from './proposals.ts';
import { announceClaims } from './substitutes.ts';

/**
 * After a restore, Discord still has the messages of the time that was lost. A new timeline in every
 * control and nonce keeps those from working.
 */
export function startTimeline(context: Context): Decision<void> {
  const { stored, randomHex } = context;
  const copiedAt = Number(stored.installation.get('copied-at'));
  const start: Effect = { type: 'start-timeline', timeline: randomHex(4) };
  const cause = { action: 'restore-backup', request: null };
  const changes = stored.games.unfinished().flatMap(({ id, status }) => {
    // The same seed would deal again what the players have seen since the backup.
    const fresh = { seed: randomHex(32), blocked: null };
    const table = status === 'lobby' || status === 'running' ? context.peek(id) : undefined;
    if (!table) return rowChange(id, cause, fresh);
    return change(context, table, cause, (draft) => {
      draft.update(fresh);
      tellTable(draft, copiedAt);
    }).effects;
  });
  return noReply([start, ...changes]);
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
  if (game.pace.breakAfterRestore && details.pause === null) {
    pauseGame(draft, 'host', draft.table.outageFrom ?? copiedAt);
    draft.update({ outageFrom: null, outageUntil: null });
    resumeGame(draft);
  }
  announceClaims(draft);
  announceProposal(draft);
  queueDms(draft, 'card', allSeats(details.players.length));
}
