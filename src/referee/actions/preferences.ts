import { counted } from '../../engine/text.ts';
import type { Context, Decision } from '../action.ts';
import { decision } from '../action.ts';
import type { Details } from '../details.ts';
import type { Draft } from '../draft.ts';
import type { Effect } from '../effects.ts';
import type { Request } from '../request.ts';
import { isOpen, type Table } from '../table.ts';
import { ask } from './ask.ts';

/** Gives a new player's DMs a fresh try, and has their first DM follow their own press. */
export function prepareDms(context: Context, draft: Draft, userId: string): void {
  const { dms, dmChannelId } = context.stored.people.get(userId);
  if (dms === 'off') return;
  if (dms !== 'on') draft.effects.push({ type: 'update-contact', userId, changes: { dms: 'on' } });
  if (dmChannelId === null) draft.dms.push({ userId, kind: 'welcome' });
}

/** Without a wish, it switches to the other setting. */
export function setDms(context: Context, request: Request, wanted: boolean | null): Decision {
  const userId = request.person.id;
  const on = wanted ?? context.stored.people.get(userId).dms !== 'on';
  const text = on
    ? 'DMs are **on**: your cards and reminders will come by DM as well.'
    : 'DMs are **off**, also about games that you host. **My card** on the board, or `/card`, has everything you need.';
  return decision(
    { text },
    { type: 'update-contact', userId, changes: { dms: on ? 'on' : 'off' } },
  );
}

export function askToForget(context: Context, request: Request): Decision {
  const question =
    'Remove your name and id from every finished game and from the statistics, and delete your diaries, in every server? ' +
    'This cannot be undone.';
  return ask(context, request, { name: 'forget' }, question);
}

export function forget(context: Context, request: Request): Decision {
  const userId = request.person.id;
  const gameIds = context.stored.records.gamesMentioning(userId);
  const cleaned = gameIds.flatMap((gameId): Effect[] => {
    const before = context.peek(gameId);
    // A record that cannot be read cannot be cleaned, and is of no use to anyone.
    if (!before) return [{ type: 'remove-game', gameId }];
    const after = without(before, userId);
    return [{ type: 'save-table', before, after }, ...outOfNextGame(context, before, userId)];
  });
  const text =
    `You are gone from ${counted(gameIds.length, 'finished game')} and from the statistics, and your diaries are deleted. ` +
    'A game that is still open or can be restored keeps your seat, so ask again once it has ' +
    'ended. Messages already posted on Discord stay as they are.';
  return { reply: { text }, effects: [...cleaned, { type: 'forget-person', userId }] };
}

/** The game that followed a finished one has taken over its score and its line. */
function outOfNextGame(context: Context, { details }: Table, userId: string): Effect[] {
  const before = details.nextId === null ? undefined : context.peek(details.nextId);
  if (!before || before.status === 'finished') return [];
  const after = { ...before, details: outOfEvening(before.details, userId) };
  const redraw: Effect[] = isOpen(before)
    ? [{ type: 'request-board', gameId: before.id, request: 'edit' }]
    : [];
  return [{ type: 'save-table', before, after }, ...redraw];
}

function outOfEvening(details: Details, userId: string): Details {
  const { waiting, evening } = details;
  return {
    ...details,
    waiting: waiting.filter((waiter) => waiter.userId !== userId),
    evening: { ...evening, scores: evening.scores.filter((score) => score.userId !== userId) },
  };
}

function without(table: Table, userId: string): Table {
  const { details } = table;
  const wasHost = table.hostId === userId;
  const cleaned: Details = {
    ...outOfEvening(details, userId),
    hostName: wasHost ? 'a forgotten host' : details.hostName,
    firstPlayerId: details.firstPlayerId === userId ? null : details.firstPlayerId,
    players: details.players.map((player, seat) =>
      player.userId === userId
        ? { ...player, userId: null, name: `Forgotten player ${seat + 1}` }
        : player,
    ),
    formerPlayers: details.formerPlayers.map((player) =>
      player.userId === userId ? { ...player, userId: null, name: 'Forgotten player' } : player,
    ),
    sawSecrets: details.sawSecrets.filter((id) => id !== userId),
  };
  return { ...table, hostId: wasHost ? null : table.hostId, details: cleaned };
}
