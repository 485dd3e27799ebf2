import { timestamp } from '../../engine/text.ts';
import { requireBotPermissions, requireModerator } from '../authority.ts';
import type { Draft } from '../draft.ts';
import { visibleName } from '../names.ts';
import { GAME_IS_GONE, type Referee } from '../referee.ts';
import { guildOf, type Person, Refusal, type Request } from '../request.ts';
import { button, type Screen } from '../screens/screen.ts';
import { bold, isOpen, nameAt, notInPlay } from '../table.ts';
import { DamagedGame } from '../table-cache.ts';
import { requireFreeChannel, requireRoomInServer } from '../vacancy.ts';
import { KEEP_ENDED } from '../wake.ts';
import { ask } from './ask.ts';

export function askToReset(referee: Referee, request: Request): Screen {
  requireModerator(request.channelId, request);
  const question =
    "Clear this channel's game? Nothing is shown, and a moderator can bring it back for seven days.";
  return ask(referee, request, { name: 'reset', gameId: referee.gameIn(request) }, question);
}

function nameIfReadable(referee: Referee, gameId: string, person: Person): string {
  try {
    const table = referee.tables.load(gameId);
    if (table) return nameAt(table, person);
  } catch (error) {
    if (!(error instanceof DamagedGame)) throw error;
  }
  return visibleName(person);
}

/** It changes only the game's row, so that it also clears a damaged game. */
export function reset(referee: Referee, request: Request, gameId: string): Screen {
  const { store } = referee;
  const row = store.games.get(gameId);
  if (!row) throw new Refusal(GAME_IS_GONE);
  requireModerator(row.channelId, request);
  if (!isOpen(row)) throw notInPlay(row.status);

  const now = referee.now();
  referee.uptime.catchUp(now);
  const notice: Screen = {
    text:
      `${bold(nameIfReadable(referee, gameId, request.person))} has reset this channel's game. No secret was shown. ` +
      `A moderator can bring it back until ${timestamp(now + KEEP_ENDED, 'f')}.`,
    buttons: [button('Restore', gameId, 'restore')],
  };
  referee.changeRows(gameId, { action: 'reset', request }, () => {
    const wakeAt = now + KEEP_ENDED;
    store.games.update(gameId, { status: 'reset', statusAt: now, wakeAt, blocked: null });
    store.announcements.add(gameId, JSON.stringify(notice));
    store.boards.request(gameId, 'repost');
  });
  return { text: 'The channel is clear. `/reset undo:True` brings the game back.' };
}

export function undoReset(referee: Referee, request: Request): Screen {
  requireModerator(request.channelId, request);
  const row = referee.store.games.latest(guildOf(request), request.channelId, 'reset');
  if (!row) throw new Refusal('No game has been reset in this channel in the last seven days.');
  return restore(referee, request, row.id);
}

export function restore(referee: Referee, request: Request, gameId: string): Screen {
  referee.uptime.catchUp(referee.now());
  const row = referee.store.games.get(gameId);
  if (!row) throw new Refusal(GAME_IS_GONE);
  requireModerator(row.channelId, request);
  if (isOpen(row)) throw new Refusal('That game is back already.');
  if (row.status !== 'reset' || referee.now() >= (row.wakeAt ?? 0)) {
    throw new Refusal('That game can no longer be brought back.');
  }
  requireFreeChannel(referee, request);
  requireRoomInServer(referee, request);

  revive(referee, request, gameId, (draft) =>
    draft.announceAct(request.person, 'has brought the game back.'),
  );
  return { text: 'It is back. A game that had started is paused until `/host resume`.' };
}

/** Puts a reset or suspended game back in play, with its clocks stopped where it was put away. */
export function revive(
  referee: Referee,
  request: Request,
  gameId: string,
  andThen: (draft: Draft) => void,
): void {
  requireBotPermissions(request, { pictures: false });
  referee.uptime.catchUp(referee.now());
  const table = referee.peek(gameId);
  if (!table) {
    throw new Refusal(
      'What is stored for that game is damaged, so it cannot go on. A moderator can clear it with ' +
        '`/reset`, or whoever runs this bot can restore a backup.',
    );
  }
  referee.changeUnsettled(table, { action: 'revive', request }, (draft) => {
    draft.update({ blocked: null, outageFrom: null, outageUntil: null });
    draft.setStatus(table.state === undefined ? 'lobby' : 'running');
    if (table.state !== undefined) draft.pause('host', table.outageFrom ?? table.statusAt);
    andThen(draft);
  });
}
