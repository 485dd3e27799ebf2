import { timestamp } from '../../engine/text.ts';
import type { Context, Decision } from '../action.ts';
import { decision } from '../action.ts';
import { requireBotPermissions, requireModerator } from '../authority.ts';
import { tellOfReturn } from '../comeback.ts';
import type { Draft } from '../draft.ts';
import { change } from '../draft.ts';
import { type Effect, rowChange } from '../effects.ts';
import { GAME_IS_GONE, gameIn } from '../lookup.ts';
import { visibleName } from '../names.ts';
import { countRepeat } from '../repeats.ts';
import { guildOf, Refusal, type Request } from '../request.ts';
import { pauseGame } from '../run-rules.ts';
import { button } from '../screens/controls.ts';
import type { Screen } from '../screens/screen.ts';
import { storyEffects } from '../story.ts';
import { bold, isOpen, nameAt, notInPlay, seatedPeople, type Table, titleOf } from '../table.ts';
import { requireFreeChannel, requireRoomInServer } from '../vacancy.ts';
import { KEEP_ENDED } from '../wake.ts';
import { ask } from './ask.ts';
import { announceRequests } from './requests.ts';

export function askToReset(context: Context, request: Request): Decision {
  requireModerator(request.channelId, request);
  const question =
    "Clear this channel's game? Nothing is shown, and a moderator can bring it back for seven days.";
  return ask(context, request, { name: 'reset', gameId: gameIn(context, request) }, question);
}

/** It changes only the game's row, so that it also clears a damaged game. */
export function reset(context: Context, request: Request, gameId: string): Decision {
  const row = context.stored.games.get(gameId);
  if (!row) throw new Refusal(GAME_IS_GONE);
  requireModerator(row.channelId, request);
  if (!isOpen(row)) throw notInPlay(row.status);

  const { now } = context;
  const table = context.peek(gameId, { suspendIfDamaged: false });
  const name = table ? nameAt(table, request.person) : visibleName(request.person);
  const notice: Screen = {
    text:
      `${bold(name)} has reset this channel's game. No secret was shown. ` +
      `A moderator can bring it back until ${timestamp(now + KEEP_ENDED, 'f')}.`,
    buttons: [button('Restore', gameId, 'restore')],
  };
  const changes = {
    status: 'reset',
    statusAt: now,
    wakeAt: now + KEEP_ENDED,
    blocked: null,
  } as const;
  return decision(
    { text: 'The channel is clear. `/reset undo:True` brings the game back.' },
    ...rowChange(gameId, { action: 'reset', request }, changes),
    { type: 'announce', gameId, screen: notice },
    { type: 'request-board', gameId, request: 'repost' },
    ...(table?.game.season ? tellOfReset(table, now, `${bold(name)} has reset the game.`) : []),
  );
}

/** The players of a long game would otherwise wait for a card that never comes. */
function tellOfReset(table: Table, now: number, news: string): Effect[] {
  const { id: gameId, channelId } = table;
  const notice = `${titleOf(table)}: ${news} It is over, unless a moderator brings it back. <#${channelId}>`;
  return [
    ...storyEffects(table, now, news),
    ...seatedPeople(table).map(
      (userId): Effect => ({
        type: 'queue-dm',
        gameId,
        dm: { userId, kind: 'notice', notice },
        urgent: false,
      }),
    ),
  ];
}

export function undoReset(context: Context, request: Request): Decision {
  requireModerator(request.channelId, request);
  const row = context.stored.games.latest(guildOf(request), request.channelId, 'reset');
  if (!row) throw new Refusal('No game has been reset in this channel in the last seven days.');
  return restore(context, request, row.id);
}

export function restore(context: Context, request: Request, gameId: string): Decision {
  const row = context.stored.games.get(gameId);
  if (!row) throw new Refusal(GAME_IS_GONE);
  requireModerator(row.channelId, request);
  if (isOpen(row)) throw new Refusal('That game is back already.');
  if (row.status !== 'reset' || context.now >= (row.wakeAt ?? 0)) {
    throw new Refusal('That game can no longer be brought back.');
  }
  requireFreeChannel(context, request);
  requireRoomInServer(context, request);

  return revive(context, request, gameId, (draft) => {
    countRepeat(context, draft, request, { act: 'restore', rings: true });
    draft.announceAct(request.person, 'has brought the game back.');
    tellOfReturn(draft, 'a moderator has brought it back, and it is not over after all.');
    return { text: 'It is back. A game that had started is paused until `/host resume`.' };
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
      'What is stored for that game is damaged, so it cannot go on. A moderator can clear it with ' +
        '`/reset`, or whoever runs this bot can restore a backup.',
    );
  }
  return change(context, table, { action: 'revive', request }, (draft) => {
    draft.update({ blocked: null, outageFrom: null, outageUntil: null });
    draft.setStatus(table.state === undefined ? 'lobby' : 'running');
    if (table.state !== undefined) pauseGame(draft, 'host', table.outageFrom ?? table.statusAt);
    const reply = andThen(draft);
    announceRequests(draft);
    return reply;
  });
}
