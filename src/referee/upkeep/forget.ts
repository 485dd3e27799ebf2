import { sentences } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { type Forgetting, fingerprintOf } from '../../store/forgettings.ts';
import { type Context, type Decision, decision, noReply } from '../table/action.ts';
import { ask } from '../table/ask.ts';
import { Draft } from '../table/draft.ts';
import type { Effect } from '../table/effects.ts';
import type { Request } from '../table/request.ts';
import { isInPlay } from '../table/table.ts';
import { offerOpenSeats } from '../waiting/offers.ts';
import { eraseAndSave, leaveLineAndScore } from './erase.ts';

/** The size of a slice, which is small so that no press waits long behind it. */
const AT_A_TIME = { messages: 200, games: 10 };

export function askToForget(context: Context, request: Request): Decision {
  const question = say('forget-question');
  return ask(context, request, { name: 'forget' }, question);
}

export function forget(context: Context, request: Request): Decision {
  const userId = request.person.id;
  const count = context.stored.records.countGamesMentioning(userId);
  const { reply: isDone, effects } = beginForgetting(context, userId);
  const outcome = isDone ? say('forgotten', { count }) : say('being-forgotten', { count });
  const text = sentences(outcome, say('forget-open-games'));
  const noted: Effect = {
    type: 'note-forgotten',
    fingerprint: fingerprintOf(userId),
    at: context.now,
  };
  return decision({ text }, ...effects, noted);
}

/** Does the first slice, and replies whether that was all. */
export function beginForgetting(context: Context, userId: string): Decision<boolean> {
  const { games, messages } = context.stored;
  const forgetting = { userId, lastMessageId: messages.lastId() };
  const { reply: isDone, effects } = forgetSome(context, forgetting);
  return decision(
    isDone,
    ...games.unfinishedWith(userId).flatMap((gameId) => outOfUnfinished(context, gameId, userId)),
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
  return eraseAndSave(context, before, { forgotten: [userId] });
}

/** The person leaves the game's line and score now, and is erased from the rest when the game is over. */
function outOfUnfinished(context: Context, gameId: string, userId: string): Effect[] {
  const table = context.peek(gameId);
  if (!table) return [];
  if (table.status === 'closed') return eraseAndSave(context, table, { forgotten: [userId] });

  const draft = new Draft(context, table);
  leaveLineAndScore(draft, userId);
  const { details } = draft.table;
  if (table.hostId === userId || JSON.stringify(details).includes(JSON.stringify(userId)))
    draft.updateFeature('upkeep', { toForget: [...new Set([...details.upkeep.toForget, userId])] });
  if (isInPlay(table)) draft.editBoard();
  if (table.status === 'running') offerOpenSeats(draft);
  return context.finish(draft, { action: 'forget', request: null });
}
