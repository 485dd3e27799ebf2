import { counted } from '../../engine/text.ts';
import type { Forgetting } from '../../store/forgettings.ts';
import type { GameRow } from '../../store/games.ts';
import { type Context, type Decision, decision, noReply } from '../action.ts';
import type { Details } from '../details.ts';
import type { Effect } from '../effects.ts';
import type { Request } from '../request.ts';
import { isOpen, type Table } from '../table.ts';
import { ask } from './ask.ts';

/** Few enough to do between two presses. */
const AT_A_TIME = { messages: 200, games: 10 };

export function askToForget(context: Context, request: Request): Decision {
  const question =
    'Remove your name and id from every finished game and from the statistics, and delete your diaries, in every server? ' +
    'This cannot be undone.';
  return ask(context, request, { name: 'forget' }, question);
}

export function forget(context: Context, request: Request): Decision {
  const { records, messages } = context.stored;
  const userId = request.person.id;
  const forgetting = { userId, lastMessageId: messages.lastId() };
  const games = counted(records.countGamesMentioning(userId), 'finished game');
  const { reply: isDone, effects } = forgetSome(context, forgetting);
  const outcome = isDone
    ? `You are gone from ${games} and from the statistics, and your diaries are deleted.`
    : `I am taking you out of ${games} and the statistics, and deleting your diaries. That can take a few minutes, and needs nothing more from you.`;
  const text =
    `${outcome} A game that is still open or can be restored keeps your seat, so ask again once it has ` +
    'ended. Messages already posted on Discord stay as they are.';
  return decision(
    { text },
    ...effects,
    ...(isDone ? [] : [{ type: 'go-on-forgetting', ...forgetting } as const]),
    { type: 'forget-person', userId },
  );
}

export function goOnForgetting(context: Context): Decision<void> {
  const forgetting = context.stored.forgettings.oldest();
  return noReply(forgetting && forgetSome(context, forgetting).effects);
}

/** Does one slice, and replies whether it was the last. */
function forgetSome(context: Context, forgetting: Forgetting): Decision<boolean> {
  const { records, messages } = context.stored;
  const { userId } = forgetting;
  // Messages go first, because they are found through the games that mention their writer.
  const ids = messages.toForget(forgetting, AT_A_TIME.messages);
  const effects: Effect[] = [{ type: 'remove-messages', ids }];
  if (ids.length === AT_A_TIME.messages) return decision(false, ...effects);

  const gameIds = records.gamesMentioning(userId, AT_A_TIME.games);
  effects.push(...gameIds.flatMap((gameId) => outOfGame(context, gameId, userId)));
  if (gameIds.length === AT_A_TIME.games) return decision(false, ...effects);
  return decision(true, ...effects, { type: 'forgotten', userId });
}

function outOfGame(context: Context, gameId: string, userId: string): Effect[] {
  const before = context.peek(gameId);
  // A record that cannot be read cannot be cleaned, and is of no use to anyone.
  if (!before) return [{ type: 'remove-game', gameId }];
  return [
    { type: 'forget-in-game', gameId, userId, changes: without(before, userId) },
    ...outOfNextGame(context, before, userId),
  ];
}

/** The game that followed a finished one has taken over its score and its line. */
function outOfNextGame(context: Context, { details }: Table, userId: string): Effect[] {
  const before = details.nextId === null ? undefined : context.peek(details.nextId);
  if (!before || before.status === 'finished') return [];
  const changes = { details: JSON.stringify(outOfEvening(before.details, userId)) };
  const redraw: Effect[] = isOpen(before)
    ? [{ type: 'request-board', gameId: before.id, request: 'edit' }]
    : [];
  return [{ type: 'update-game', gameId: before.id, changes }, ...redraw];
}

function outOfEvening(details: Details, userId: string): Details {
  const { waiting, evening } = details;
  return {
    ...details,
    waiting: waiting.filter((waiter) => waiter.userId !== userId),
    evening: { ...evening, scores: evening.scores.filter((score) => score.userId !== userId) },
  };
}

function without(table: Table, userId: string): Pick<GameRow, 'hostId' | 'details'> {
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
  return { hostId: wasHost ? null : table.hostId, details: JSON.stringify(cleaned) };
}
