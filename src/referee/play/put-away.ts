import { timestamp } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { closeAllNotices } from '../motions/open-and-close.ts';
import type { Draft } from '../table/draft.ts';
import { type Cause, type Effect, rowChange } from '../table/effects.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { KEEP_ENDED, seatedPeople, type Table, withPlace } from '../table/table.ts';

/** `news` says who or what has reset the game. */
function resetNotice(gameId: string, now: number, news: string): Screen {
  return {
    text: `${news} No secret was shown. A moderator can bring it back until ${timestamp(now + KEEP_ENDED, 'f')}.`,
    buttons: [button(say('board-button-restore'), gameId, 'restore')],
  };
}

/** The players of a long game would otherwise wait for a card that never comes. */
export function resetDms(table: Table, news: string): Effect[] {
  const { id: gameId, game } = table;
  const notice = withPlace(table, `${news} It is over, unless a moderator brings it back.`);
  return (game.season ? seatedPeople(table) : []).map((userId) => ({
    type: 'queue-dm',
    gameId,
    dm: { userId, kind: 'notice', notice },
    urgent: false,
  }));
}

export function resetGame(draft: Draft, news: string): void {
  const { text, buttons } = resetNotice(draft.table.id, draft.now, news);
  draft.announce(() => ({ text, buttons }));
  draft.add(...resetDms(draft.table, news), closeAllNotices(draft.table.id));
  draft.setStatus('reset');
}

export function resetRow(gameId: string, cause: Cause, now: number, news: string): Effect[] {
  return [
    ...rowChange(gameId, cause, {
      status: 'reset',
      statusAt: now,
      wakeAt: now + KEEP_ENDED,
      blocked: null,
    }),
    { type: 'announce', gameId, screen: resetNotice(gameId, now, news) },
    { type: 'request-board', gameId, request: 'repost' },
    closeAllNotices(gameId),
  ];
}
