import { counted } from '../engine/text.ts';
import { NEW_EVENING } from './details.ts';
import type { Draft } from './draft.ts';
import { firstSeatOf } from './evening.ts';
import { deal } from './run-rules.ts';
import { publicView, seatedPeople, titleOf } from './table.ts';

// The ways in which a lobby ends.

export const HOW_TO_START =
  'Press **Start** when it is ready, or name another day with `/host reschedule starts:`.';

function startGame(draft: Draft): void {
  const { game, guildId, details } = draft.table;
  const { firstPlayerId, timeZone, evening } = details;
  const first = firstSeatOf(draft.table);
  if (firstPlayerId !== null && first === null) {
    draft.announce('The player who was to go first has no seat, so I have drawn one by lot.');
  }
  if (timeZone !== undefined) {
    draft.effects.push({ type: 'update-server', guildId, changes: { timeZone } });
  }
  draft.updateDetails({ startsAt: null, barred: [], openedBy: null, heir: null });
  draft.update({ dealtIn: draft.table.channelId });
  deal(draft, first);
  const lastFirstSeat = game.whoBegins?.(publicView(draft.table));
  if (lastFirstSeat !== undefined) draft.updateDetails({ evening: { ...evening, lastFirstSeat } });
}

/** Without enough players, or a channel to play in, the lobby stays open. */
export function startIfPossible(draft: Draft): void {
  const { table } = draft;
  const { game, hostId, channelId, blocked, details } = table;
  const short = game.seats.min - details.players.length;
  if (short <= 0 && blocked === null) {
    startGame(draft);
    return;
  }
  draft.updateDetails({ startsAt: null, touchedAt: draft.now });
  const why =
    short > 0 ? `it needs ${counted(short, 'more player')}` : 'I could not post in its channel';
  const news = `${titleOf(table)} has not started, because ${why}.`;
  const advice =
    blocked === null
      ? game.season
        ? HOW_TO_START
        : 'Press **Start** when it is ready.'
      : 'Use `/host resume` there once that is mended, or `/host move` elsewhere.';
  const hosts = hostId === null ? [] : [hostId];
  draft.announce(`${news} Host: ${advice}`, { ping: hosts, isAside: true });
  if (!game.season) return;

  // A first DM has to follow something that the person did.
  const hasActed = (userId: string): boolean =>
    !details.isHostAppointed || seatedPeople(table).includes(userId);
  draft.notify(hosts.filter(hasActed), `${news} ${advice} <#${channelId}>`);
  draft.notify(
    seatedPeople(table).filter((userId) => userId !== hostId),
    `${news} You keep your seat, and your card comes when the host starts it. <#${channelId}>`,
  );
}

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
  draft.update({ hostId: draft.table.details.openedBy });
  draft.updateDetails({ evening: NEW_EVENING, heir: null, rollCall: null });
  draft.setStatus('closed');
}
