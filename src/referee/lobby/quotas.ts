import type { GameRow } from '../../store/games.ts';
import type { Context } from '../table/action.ts';
import { moderates } from '../table/authority.ts';
import { guildOf, Refusal, type Request } from '../table/request.ts';

/** Discord allows a server 500 channels, so only threads by the hundred could reach this. */
export const MAX_OPEN_GAMES = 1000;

export function requireFreeChannel(context: Context, request: Request): void {
  const { games } = context.stored;
  const gameId = games.openIn(request.channelId);
  const occupant = gameId === undefined ? undefined : games.get(gameId);
  if (occupant) throw new Refusal(adviceAbout(context, request, occupant));
}

/** What this person can do about the game that has the channel. It goes by the row, since the game may be damaged. */
function adviceAbout({ stored }: Context, request: Request, game: GameRow): string {
  const userId = request.person.id;
  const isHost = game.hostId === userId;
  const isSeated = stored.seats.gamesOf(userId, game.guildId).some(({ id }) => id === game.id);
  const isModerator = moderates(game, request);
  if (game.status === 'lobby') {
    if (isHost)
      return 'You already have a lobby in this channel. To open a new one, close it first with `/host end`.';
    if (isSeated)
      return 'You already have a seat in the lobby in this channel. `/status` shows it.';
    return isModerator
      ? 'There is already a lobby in this channel. Press **Join** on it to play, or clear it with `/reset`.'
      : 'There is already a lobby in this channel. Press **Join** on it to play.';
  }
  if (game.status === 'running') {
    if (isHost)
      return 'You are already hosting a game in this channel. To open a new one, end it first with `/host end`.';
    if (isSeated)
      return 'You are already playing a game in this channel. Press **My card**, or use `/status` to see the board.';
  }
  return isModerator
    ? 'There is already a game in this channel. Use another channel or a thread, or clear this one with `/reset`.'
    : 'There is already a game in this channel. To open your own, use another channel or a thread.';
}

export function requireRoomInServer(context: Context, request: Request): void {
  if (context.stored.games.countOpen(guildOf(request)) < MAX_OPEN_GAMES) return;
  throw new Refusal(
    `This server has ${MAX_OPEN_GAMES} open games, and I cannot run more. Finish or \`/reset\` one first.`,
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
  throw new Refusal(
    userId === request.person.id
      ? `You already host ${MOST_HOSTED} open games in this server, and that is the limit. \`/games\` lists them. To make room, use \`/host end\` or \`/host transfer\` on one.`
      : `They already host ${MOST_HOSTED} open games in this server, and that is the limit. Pick somebody else.`,
  );
}
