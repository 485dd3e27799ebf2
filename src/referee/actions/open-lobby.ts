import { DAY } from '../../engine/time.ts';
import { type Context, type Decision, decision } from '../action.ts';
import { isPlayer } from '../authority.ts';
import type { Draft } from '../draft.ts';
import type { Effect } from '../effects.ts';
import { draftLobby, type LobbyPlan } from '../new-lobby.ts';
import { waiterAt } from '../open-seats.ts';
import { isQuarantinedFrom } from '../quarantine.ts';
import type { Request } from '../request.ts';
import { type Table, titleOf } from '../table.ts';

/** For how long after a season those who waited are invited to the next. */
const LONGEST_PROMISE = 90 * DAY;

/** Only somebody who played, waited or hosted may call that table together again. */
export function belongsTo(table: Table, userId: string): boolean {
  return (
    table.hostId === userId || isPlayer(table, userId) || waiterAt(table, userId) !== undefined
  );
}

/** The effects that open a lobby as the one that follows a finished game. */
export function openedAfter(before: Table, draft: Draft, request: Request): Effect[] {
  const after = { ...before, details: { ...before.details, nextId: draft.table.id } };
  return [
    ...draft.toEffects(null, { action: 'open', request }),
    { type: 'save-table', before, after },
  ];
}

/** `/play`. Whoever waited for the channel's last season was promised an invitation to the next, if one of its own people opens that. */
export function openLobby(context: Context, request: Request, plan: LobbyPlan): Decision {
  const draft = draftLobby(context, request, plan);
  const { game, guildId, channelId } = draft.table;
  const reply = { text: 'The lobby is open, and you are the host. Press **Join** to play too.' };
  const lastId =
    game.season &&
    context.stored.games.lastFinished(
      { guildId, channelId, kind: game.id },
      context.now - LONGEST_PROMISE,
    );
  const last = lastId ? context.peek(lastId) : undefined;
  if (last?.details.nextId !== null || !belongsTo(last, request.person.id))
    return decision(reply, ...draft.toEffects(null, { action: 'open', request }));
  invite(
    context,
    draft,
    request,
    last.details.waiting.map(({ userId }) => userId),
  );
  return decision(reply, ...openedAfter(last, draft, request));
}

export function invite(
  context: Context,
  draft: Draft,
  { person }: Request,
  userIds: readonly string[],
): void {
  const guests = userIds.filter((userId) => userId !== person.id);
  for (const userId of guests) draft.dms.push({ userId, kind: 'invitation' });
  const ping = guests.filter(
    (userId) =>
      context.stored.people.get(userId).dms !== 'on' || isQuarantinedFrom(context, userId),
  );
  if (ping.length === 0) return;
  draft.announce(`The next game of ${titleOf(draft.table)} is open. Press **Join** to play.`, {
    ping,
  });
}
