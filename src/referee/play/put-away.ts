import { sentences, timestamp } from '../../engine/text/text.ts';
import type { Phrase } from '../../engine/words/say.ts';
import { say } from '../../engine/words/say.ts';
import { closeAllNotices } from '../motions/open-and-close.ts';
import type { Draft } from '../table/draft.ts';
import { type Cause, type Effect, rowChange } from '../table/effects.ts';
import type { Reading, Spoken } from '../table/languages.ts';
import { forChannel, noticeDms } from '../table/languages.ts';
import { button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { KEEP_ENDED, seatedPeople, type Table, withPlace } from '../table/table.ts';

/** `news` says who or what has reset the game. */
function resetNotice(gameId: string, now: number, news: Phrase): Screen {
  return {
    text: sentences(news(), say('reset-notice', { time: timestamp(now + KEEP_ENDED, 'f') })),
    buttons: [button(say('board-button-restore'), gameId, 'restore')],
  };
}

/** The players of a long game would otherwise wait for a card that never comes. */
export function resetDms(reading: Reading, table: Table, news: Phrase): Effect[] {
  const notice = (): string => withPlace(table, sentences(news(), say('dm-reset')));
  return noticeDms(reading, table, table.game.season ? seatedPeople(table) : [], notice, {
    urgent: false,
  });
}

export function resetGame(draft: Draft, news: Phrase): void {
  draft.announce(() => resetNotice(draft.table.id, draft.now, news));
  draft.add(...resetDms(draft, draft.table, news), closeAllNotices(draft.table));
  draft.setStatus('reset');
}

export function resetRow(game: Spoken, cause: Cause, now: number, news: Phrase): Effect[] {
  const { id: gameId } = game;
  return [
    ...rowChange(gameId, cause, {
      status: 'reset',
      statusAt: now,
      wakeAt: now + KEEP_ENDED,
      blocked: null,
    }),
    { type: 'announce', gameId, screen: forChannel(game, () => resetNotice(gameId, now, news)) },
    { type: 'request-board', gameId, request: 'repost' },
    closeAllNotices(game),
  ];
}
