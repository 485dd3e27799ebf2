import type { Context } from './action.ts';
import { guildOf, Refusal, type Request } from './request.ts';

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
