import { sentences } from '../../engine/text/text.ts';
import type { Phrase } from '../../engine/words/say.ts';
import { say } from '../../engine/words/say.ts';
import { NEW_EVENING } from '../play/stored.ts';
import type { Draft } from '../table/draft.ts';
import { seatedPeople, withPlace } from '../table/table.ts';

/** `news` says who or what has closed it. */
export function closeLobby(draft: Draft, news: Phrase): void {
  const { table } = draft;
  draft.announce(() => sentences(news(), say('play-opens-another')));
  if (table.game.season) draft.notify(seatedPeople(table), () => withPlace(table, news()));
  discardLobby(draft);
}

/** The players and the line stay stored, so that a later `Play again` can leave out whoever had dropped out. */
export function discardLobby(draft: Draft): void {
  // `requireLobbyAllowance` counts closed lobbies by host, and this one must count against whoever opened it.
  draft.update({ hostId: draft.table.details.lobby.openedBy });
  draft.updateFeature('play', { evening: NEW_EVENING });
  draft.updateFeature('hosting', { heir: null });
  draft.updateDetails({ rollCall: null });
  draft.setStatus('closed');
}
