import { lines, sentences } from '../../engine/text/text.ts';
import type { Phrase } from '../../engine/words/say.ts';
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
import { forChannel } from '../table/languages.ts';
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
    say('reset-question'),
    table?.status !== 'lobby' && say('reset-question-roles'),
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
  const news = (): string =>
    say('was-reset-by', {
      name: bold(table ? nameAt(table, request.person) : visibleName(request.person)),
    });
  return decision(
    { text: say('reset-receipt') },
    ...resetRow(row, cause, now, news),
    ...(table
      ? [...storyEffects(table, now, forChannel(table, news)), ...resetDms(context, table, news)]
      : []),
  );
}

export function undoReset(context: Context, request: Request): Decision {
  const row = context.stored.games.latest(guildOf(request), request.channelId, 'reset');
  if (!row) throw new Refusal(say('nothing-to-restore'));
  return restore(context, request, row.id);
}

export function restore(context: Context, request: Request, gameId: string): Decision {
  const row = requireModeratedGame(context, request, gameId);
  if (isOpen(row)) throw new Refusal(say('restored-already'));
  const hasExpired = context.now >= (row.wakeAt ?? 0);
  if (row.status !== 'reset' || hasExpired) {
    throw new Refusal(say('too-late-to-restore'));
  }
  requireFreeChannel(context, request);
  requireRoomInServer(context, request);

  return revive(context, request, gameId, (draft) => {
    countRepeat(context, draft, request, { act: 'restore', rings: true });
    draft.announce(() => say('brought-back', { name: boldNameAt(draft.table, request.person) }));
    tellOfReturn(draft, () => say('dm-brought-back'));
    return {
      text: draft.table.status === 'lobby' ? say('lobby-is-back') : say('game-is-back'),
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
    throw new Refusal(say('saved-copy-damaged'));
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
export function tellOfReturn(draft: Draft, news: Phrase): void {
  const { status, game, details } = draft.table;
  if (!game.season) return;
  // A start day that passed while the lobby was away is dropped: nobody could join or leave, or expects a deal now.
  const isDayPast = details.lobby.startsAt !== null && details.lobby.startsAt <= draft.now;
  if (isDayPast) {
    draft.updateFeature('lobby', { startsAt: null });
    draft.updateFeature('upkeep', { touchedAt: draft.now });
    draft.announce(() => sentences(say('start-day-passed'), say('host-can-start')));
  }
  draft.notify(seatedPeople(draft.table), () =>
    withPlace(draft.table, lines(news(), status === 'lobby' && describeStart(draft.table))),
  );
}
