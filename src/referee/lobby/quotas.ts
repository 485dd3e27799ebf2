import { say } from '../../engine/words/say.ts';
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
    if (isHost) return say('taken-by-own-lobby');
    if (isSeated) return say('taken-seated-in-lobby');
    return isModerator ? say('taken-by-lobby-moderator') : say('taken-by-lobby');
  }
  if (game.status === 'running') {
    if (isHost) return say('taken-by-own-game');
    if (isSeated) return say('taken-playing');
  }
  return isModerator ? say('taken-by-game-moderator') : say('taken-by-game');
}

export function requireRoomInServer(context: Context, request: Request): void {
  if (context.stored.games.countOpen(guildOf(request)) < MAX_OPEN_GAMES) return;
  throw new Refusal(say('server-is-full', { count: String(MAX_OPEN_GAMES) }));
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
      ? say('you-host-the-most', { count: MOST_HOSTED })
      : say('they-host-the-most', { count: MOST_HOSTED }),
  );
}
