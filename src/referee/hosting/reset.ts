import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { GameRow } from '../../store/games.ts';
import { requireFreeChannel, requireRoomInServer } from '../lobby/quotas.ts';
import { describeStart } from '../lobby/screen.ts';
import { lapseMotions } from '../motions/open-and-close.ts';
import { resetDms, resetRow } from '../play/put-away.ts';
import { pauseGame } from '../play/run-rules.ts';
import { type Context, change, type Decision, decision } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { playsWithOthers, requireBotPermissions, requireModerator } from '../table/authority.ts';
import type { Draft } from '../table/draft.ts';
import { gameIn } from '../table/lookup.ts';
import { visibleName } from '../table/names.ts';
import { countRepeat } from '../table/repeats.ts';
import { guildOf, Refusal, type Request } from '../table/request.ts';
import { updateRollCall } from '../table/roll-call.ts';
import type { Screen } from '../table/screen/screen.ts';
import { storyEffects } from '../table/story.ts';
import {
  bold,
  boldNameAt,
  isOpen,
  nameAt,
  notInPlay,
  requireStatus,
  seatedPeople,
  withPlace,
} from '../table/table.ts';
import { announceClaims } from '../waiting/claims.ts';
import { doOrAsk, motionWarning } from './do-or-ask.ts';

function requireModeratedGame({ stored }: Context, request: Request, gameId: string): GameRow {
  const row = stored.games.get(gameId);
  if (!row) throw new Refusal(say('game-is-gone'));
  requireModerator(row, request);
  return row;
}

export function askToReset(context: Context, request: Request): Decision {
  const gameId = gameIn(context, request);
  requireModeratedGame(context, request, gameId);
  const table = context.peek(gameId, { suspendIfDamaged: false });
  const question = lines(
    "Clear this channel's game? No secrets are shown now, and a moderator can bring it back for seven days.",
    table?.status !== 'lobby' && 'After that, `/history` will show its roles, but no diaries.',
    table !== undefined && motionWarning(table, request, { name: 'reset' }),
  );
  return ask(context, request, { name: 'reset', gameId }, question);
}

/** Unless a player asks, this changes only the game's row, so that it can also clear a damaged game. */
export function reset(context: Context, request: Request, gameId: string): Decision {
  const row = requireModeratedGame(context, request, gameId);
  if (!isOpen(row)) throw notInPlay(row.status);

  const { now } = context;
  const cause = { action: 'reset', request };
  const table = context.peek(gameId, { suspendIfDamaged: false });
  if (table && playsWithOthers(table, request.person.id)) {
    return change(context, context.current(gameId), cause, (draft) => {
      requireStatus(draft.table, 'running');
      return doOrAsk(context, draft, request, { name: 'reset' }, {});
    });
  }
  const name = table ? nameAt(table, request.person) : visibleName(request.person);
  const news = `${bold(name)} has reset this channel's game.`;
  return decision(
    { text: 'The channel is clear. `/reset undo:True` brings the game back.' },
    ...resetRow(gameId, cause, now, news),
    ...(table ? [...storyEffects(table, now, news), ...resetDms(table, news)] : []),
  );
}

export function undoReset(context: Context, request: Request): Decision {
  const row = context.stored.games.latest(guildOf(request), request.channelId, 'reset');
  if (!row) throw new Refusal('No game has been reset in this channel in the last seven days.');
  return restore(context, request, row.id);
}

export function restore(context: Context, request: Request, gameId: string): Decision {
  const row = requireModeratedGame(context, request, gameId);
  if (isOpen(row)) throw new Refusal('That game is back already.');
  const hasExpired = context.now >= (row.wakeAt ?? 0);
  if (row.status !== 'reset' || hasExpired) {
    throw new Refusal('That game can no longer be brought back.');
  }
  requireFreeChannel(context, request);
  requireRoomInServer(context, request);

  return revive(context, request, gameId, (draft) => {
    countRepeat(context, draft, request, { act: 'restore', rings: true });
    draft.announce(() => `${boldNameAt(draft.table, request.person)} has brought the game back.`);
    tellOfReturn(draft, 'A moderator has brought your game back, so it is not over after all.');
    return {
      text:
        draft.table.status === 'lobby'
          ? 'The lobby is back.'
          : 'The game is back, and it is paused. To go on, use `/host resume`.',
    };
  });
}

/** Puts a reset or suspended game back in play, with its clocks stopped where it was put away. */
export function revive(
  context: Context,
  request: Request,
  gameId: string,
  andThen: (draft: Draft) => Screen,
): Decision {
  requireBotPermissions(request, { pictures: false });
  const table = context.peek(gameId);
  if (!table) {
    throw new Refusal(
      'My saved copy of that game is damaged, so it cannot go on. A moderator can clear it with ' +
        '`/reset`, or whoever runs this bot can restore a backup.',
    );
  }
  return change(context, table, { action: 'revive', request }, (draft) => {
    draft.update({ blocked: null, outageFrom: null, outageUntil: null });
    // Cancel a pending deal, since `Start` may have been pressed days ago.
    updateRollCall(draft, { deals: false });
    draft.setStatus(table.state === undefined ? 'lobby' : 'running');
    const pause = playsWithOthers(draft.table, request.person.id) ? 'player' : 'host';
    if (table.state !== undefined) pauseGame(draft, pause, table.outageFrom ?? table.statusAt);
    const reply = andThen(draft);
    // Nobody could answer the open motions while the game was out of play.
    lapseMotions(draft, () => true);
    announceClaims(draft);
    return reply;
  });
}

/** Tells a season's players by DM that their game is back after a reset or a restore, since some read only DMs. */
export function tellOfReturn(draft: Draft, news: string): void {
  const { status, game, details } = draft.table;
  if (!game.season) return;
  // A start day that passed while the lobby was away is dropped: nobody could join or leave, or expects a deal now.
  const isDayPast = details.lobby.startsAt !== null && details.lobby.startsAt <= draft.now;
  if (isDayPast) {
    draft.updateFeature('lobby', { startsAt: null });
    draft.updateFeature('upkeep', { touchedAt: draft.now });
    draft.announce(() => `The day for the start has passed. ${say('host-can-start')}`);
  }
  const text = lines(news, status === 'lobby' && describeStart(draft.table));
  draft.notify(seatedPeople(draft.table), () => withPlace(draft.table, text));
}
