import { lines } from '../../engine/text/text.ts';
import { DAY } from '../../engine/time/time.ts';
import { say } from '../../engine/words/say.ts';
import { type Context, type Decision, decision } from '../table/action.ts';
import { isPlayer } from '../table/authority.ts';
import { isQuarantinedFrom } from '../table/dms.ts';
import type { Draft } from '../table/draft.ts';
import type { Effect } from '../table/effects.ts';
import { forPlayer } from '../table/languages.ts';
import type { Request } from '../table/request.ts';
import { type Table, titleOf, withFeature } from '../table/table.ts';
import { waiterAt } from '../waiting/line.ts';
import { draftLobby, type LobbyPlan } from './new-lobby.ts';

/** For how long after a season those who waited are invited to the next. */
const LONGEST_PROMISE = 90 * DAY;

/** Only somebody who played, waited or hosted may call that table together again. */
export function belongsTo(table: Table, userId: string): boolean {
  return (
    table.hostId === userId || isPlayer(table, userId) || waiterAt(table, userId) !== undefined
  );
}

/** The effects that open a lobby as the one that follows a finished game. */
export function openedAfter(
  context: Context,
  before: Table,
  draft: Draft,
  request: Request,
): Effect[] {
  const after = withFeature(before, 'lobby', { nextId: draft.table.id });
  return [
    ...context.finish(draft, { action: 'open', request }),
    { type: 'save-table', before, after },
  ];
}

/** `/play`. Invites those who waited for the channel's last season, if the opener `belongsTo` that season. */
export function openLobby(
  context: Context,
  request: Request,
  plan: LobbyPlan,
  note: () => string | null = () => null,
): Decision {
  const draft = draftLobby(context, request, plan);
  draft.repostBoard();
  const { game, guildId, channelId } = draft.table;
  const reply = {
    text: forPlayer(context, request.person.id, draft.table, () =>
      lines(say('lobby-opened'), note()),
    ),
  };
  const lastId =
    game.season &&
    context.stored.games.lastFinished(
      { guildId, channelId, kind: game.id },
      context.now - LONGEST_PROMISE,
    );
  const last = lastId ? context.peek(lastId) : undefined;
  if (last?.details.lobby.nextId !== null || !belongsTo(last, request.person.id))
    return decision(reply, ...context.finish(draft, { action: 'open', request }));
  invite(
    context,
    draft,
    request,
    last.details.waiting.line.map(({ userId }) => userId),
  );
  return decision(reply, ...openedAfter(context, last, draft, request));
}

export function invite(
  context: Context,
  draft: Draft,
  { person }: Request,
  userIds: readonly string[],
): void {
  const guests = userIds.filter((userId) => userId !== person.id);
  draft.sendDms(guests, 'invitation');
  const ping = guests.filter(
    (userId) =>
      context.stored.people.get(userId).dms !== 'on' || isQuarantinedFrom(context, userId),
  );
  if (ping.length === 0) return;
  draft.announce(() => ({
    text: say('next-game-open', { title: titleOf(draft.table) }),
    ping,
  }));
}
