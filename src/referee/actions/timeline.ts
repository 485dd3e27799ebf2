import { allSeats } from '../../engine/seats.ts';
import { timestamp } from '../../engine/text.ts';
import { type Context, type Decision, noReply } from '../action.ts';
import { change } from '../change.ts';
import { announceClaims } from '../claims.ts';
import { tellOfReturn } from '../comeback.ts';
import type { Draft } from '../draft.ts';
import { type Effect, rowChange } from '../effects.ts';
import { reopenMotions } from '../motions/open-and-close.ts';
import { applyInput, queueDms } from '../run-rules.ts';
import { hearOfOutage } from '../settle.ts';
import { isInPlay } from '../table.ts';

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
    const table = isInPlay({ status }) ? context.peek(id) : undefined;
    if (!table) {
      const notice: Effect = {
        type: 'announce',
        gameId: id,
        screen: { text: restoreNotice(copiedAt) },
      };
      return [...rowChange(id, cause, fresh), ...(status === 'reset' ? [] : [notice])];
    }
    return change(context, table, cause, (draft) => {
      draft.update(fresh);
      tellTable(draft, copiedAt);
    }).effects;
  });
  return noReply([start, ...changes]);
}

function restoreNotice(copiedAt: number): string {
  return (
    `⏪ I have been restored from a backup, so this game is back where it stood at ` +
    `${timestamp(copiedAt, 'f')}. Whatever was done since is lost, and the older buttons no ` +
    'longer work.'
  );
}

function tellTable(draft: Draft, copiedAt: number): void {
  const { status, details } = draft.table;
  draft.announce(`${restoreNotice(copiedAt)} Carry on from the board below.`);
  tellOfReturn(draft, restoreNotice(copiedAt));
  if (status !== 'running') return;
  hearOfOutage(draft);
  applyInput(draft, { type: 'restore' });
  announceClaims(draft);
  reopenMotions(draft);
  queueDms(draft, 'card', allSeats(details.players.length));
}
