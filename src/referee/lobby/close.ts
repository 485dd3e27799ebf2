import { NEW_EVENING } from '../play/stored.ts';
import type { Draft } from '../table/draft.ts';
import { seatedPeople, titleOf } from '../table/table.ts';

export function closeLobby(draft: Draft, why: string): void {
  const { table } = draft;
  const news = `${titleOf(table)}: the lobby has closed: ${why}.`;
  draft.announce(`${news} \`/play\` opens a new one.`);
  if (table.game.season) draft.notify(seatedPeople(table), `${news} <#${table.channelId}>`);
  discardLobby(draft);
}

/** It keeps who was still in it, since `Play again` leaves out the others. */
export function discardLobby(draft: Draft): void {
  // The limit on opening lobbies goes by the host of closed ones, and has to fall on whoever opened them.
  draft.update({ hostId: draft.table.details.lobby.openedBy });
  draft.updateFeature('play', { evening: NEW_EVENING });
  draft.updateFeature('hosting', { heir: null });
  draft.updateDetails({ rollCall: null });
  draft.setStatus('closed');
}
