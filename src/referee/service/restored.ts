import { sentences, timestamp } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { tellOfReturn } from '../hosting/reset.ts';
import { discardLobby } from '../lobby/close.ts';
import { reopenMotions } from '../motions/open-and-close.ts';
import { applyInput, archiveGame } from '../play/run-rules.ts';
import { type Context, change, type Decision, noReply } from '../table/action.ts';
import type { Draft } from '../table/draft.ts';
import { type Effect, rowChange } from '../table/effects.ts';
import { forChannel } from '../table/languages.ts';
import { isInPlay, seatedPeople } from '../table/table.ts';
import { carriedOver } from '../upkeep/after-restore.ts';
import { announceClaims } from '../waiting/claims.ts';
import { hearOfOutage } from './timers.ts';

/**
 * After a restore, Discord still shows the messages that were sent since the backup. A new `restoreId` in
 * every control and nonce keeps their buttons from working.
 */
export function takeUpRestoredGames(context: Context): Decision<void> {
  const { stored, randomHex } = context;
  const copiedAt = Number(stored.installation.get('copied-at'));
  const start: Effect = { type: 'note-restore', restoreId: randomHex(4) };
  const cause = { action: 'restore-backup', request: null };
  const finishedSince = new Set(carriedOver(stored).finished);
  const changes = stored.games.unfinished().flatMap(({ id, status }) => {
    const ended = finishedSince.has(id) ? context.peek(id) : undefined;
    if (ended) return change(context, ended, cause, (draft) => endAgain(draft, copiedAt)).effects;
    // The same seed would deal again what the players have seen since the backup.
    const fresh = { seed: randomHex(32), blocked: null };
    const table = isInPlay({ status }) ? context.peek(id) : undefined;
    if (!table) {
      const language = stored.games.languageOf(id) ?? 'en';
      const notice: Effect = {
        type: 'announce',
        gameId: id,
        screen: { text: forChannel({ language }, () => restoreNotice(copiedAt)) },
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

/** Its roles have been shown, so it cannot go on. */
function endAgain(draft: Draft, copiedAt: number): void {
  draft.update({ blocked: null });
  draft.announce(() => say('restored-and-over', { time: timestamp(copiedAt, 'f') }));
  if (draft.table.state === undefined) discardLobby(draft);
  else archiveGame(draft, 'in-play');
}

function restoreNotice(copiedAt: number): string {
  return say('restored-from-backup', { time: timestamp(copiedAt, 'f') });
}

function tellTable(draft: Draft, copiedAt: number): void {
  draft.announce(() => sentences(restoreNotice(copiedAt), say('carry-on-below')));
  tellOfReturn(draft, () => restoreNotice(copiedAt));
  if (draft.table.status !== 'running') return;
  hearOfOutage(draft);
  applyInput(draft, { type: 'restore' });
  announceClaims(draft);
  reopenMotions(draft);
  draft.sendDms(seatedPeople(draft.table), 'card');
}
