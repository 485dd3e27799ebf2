import { at, type Seat } from '../engine/seats.ts';
import { timestamp } from '../engine/text.ts';
import type { Details } from './details.ts';
import type { Draft } from './draft.ts';
import type { Effect } from './effects.ts';
import { closeAllNotices, lapseMotions } from './motions/open-and-close.ts';
import { applyInput, finishGame } from './run-rules.ts';
import { button } from './screens/controls.ts';
import type { Screen } from './screens/screen.ts';
import { holdersOf, isAnybodySeated, seatedPeople, type Table, titleOf } from './table.ts';
import { KEEP_ENDED } from './wake.ts';

// What is done to a table alike by a command, a motion that passes and the clock.

export function vacate(draft: Draft, seat: Seat): void {
  const { players } = draft.table.details;
  const leaver = at(players, seat);
  draft.updateDetails({ players: players.with(seat, { ...leaver, left: true }) });
  lapseMotions(draft, ({ byId }) => byId === leaver.userId);
  applyInput(draft, { type: 'leave', seat });

  // Volunteers can still take the seats of a long game.
  const { status, game } = draft.table;
  if (status !== 'running' || game.season || leaver.practice || isAnybodySeated(draft.table))
    return;
  draft.announce('No person is left at this table, so I have ended this game.');
  finishGame(draft);
}

/** In a long game, they would otherwise wait for a card that never comes. */
export function tellUnseated(draft: Draft, seat: Seat): void {
  const { table } = draft;
  if (!table.game.season) return;
  draft.notify(
    holdersOf(table, [seat]),
    `You have been unseated from ${titleOf(table)} in <#${table.channelId}>, and get no more cards from it.`,
  );
}

export function makeHost(
  draft: Draft,
  hostId: string | null,
  host: Pick<Details, 'hostName'> &
    Partial<Pick<Details, 'isHostAppointed' | 'isHostPlayersChoice'>>,
): void {
  draft.update({ hostId });
  // If they have left the server too, the next in turn takes over.
  if (hostId !== null) draft.dms.push({ userId: hostId, kind: 'check-membership' });
  draft.updateDetails({
    isHostAppointed: false,
    isHostPlayersChoice: false,
    heir: null,
    hostSeenAt: draft.now,
    ...host,
  });
}

/** `news` says who or what has reset it. */
export function resetNotice(gameId: string, now: number, news: string): Screen {
  return {
    text: `${news} No secret was shown. A moderator can bring it back until ${timestamp(now + KEEP_ENDED, 'f')}.`,
    buttons: [button('Restore', gameId, 'restore')],
  };
}

/** The players of a long game would otherwise wait for a card that never comes. */
export function resetDms(table: Table, news: string): Effect[] {
  const { id: gameId, game, channelId } = table;
  const notice = `${titleOf(table)}: ${news} It is over, unless a moderator brings it back. <#${channelId}>`;
  return (game.season ? seatedPeople(table) : []).map((userId) => ({
    type: 'queue-dm',
    gameId,
    dm: { userId, kind: 'notice', notice },
    urgent: false,
  }));
}

export function resetGame(draft: Draft, news: string): void {
  const { text, buttons } = resetNotice(draft.table.id, draft.now, news);
  draft.announce(text, { buttons });
  draft.effects.push(...resetDms(draft.table, news), closeAllNotices(draft.table.id));
  draft.setStatus('reset');
}
