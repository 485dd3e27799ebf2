import type { Context } from '../table/action.ts';
import { guildOf, Refusal, type Request } from '../table/request.ts';

/** Discord allows a server 500 channels, so only threads by the hundred could reach this. */
export const MAX_OPEN_GAMES = 1000;

export function requireFreeChannel(context: Context, request: Request): void {
  const occupant = context.stored.games.openIn(request.channelId);
  if (occupant === undefined) return;
  throw new Refusal(
    'There is already a game in this channel, and `/status` shows it. Use another channel or a ' +
      'thread, or ask a moderator to `/reset` this one.',
  );
}

export function requireRoomInServer(context: Context, request: Request): void {
  if (context.stored.games.countOpen(guildOf(request)) < MAX_OPEN_GAMES) return;
  throw new Refusal(
    `This server has ${MAX_OPEN_GAMES} open games, which is the most. Finish or \`/reset\` one first.`,
  );
}

const MOST_HOSTED = 5;

export function hostsTheMost({ stored }: Context, guildId: string, userId: string): boolean {
  return stored.games.countOpen(guildId, userId) >= MOST_HOSTED;
}

/** The limit does not apply when a moderator asks, whether to host or to make somebody else the host. */
export function requireRoomToHost(context: Context, request: Request, userId: string): void {
  if (
    request.rightsIn(request.channelId).moderates ||
    !hostsTheMost(context, guildOf(request), userId)
  )
    return;
  const who = userId === request.person.id ? 'You host' : 'They host';
  throw new Refusal(
    `${who} ${MOST_HOSTED} open games in this server, which is the most. \`/games\` lists them, and \`/host end\` or \`/host transfer\` makes room.`,
  );
}
