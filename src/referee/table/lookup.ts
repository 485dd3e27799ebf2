import type { AnyGame } from '../../engine/contract/game.ts';
import { say } from '../../engine/words/say.ts';
import type { Context } from './action.ts';
import { guildOf, Refusal, type Request } from './request.ts';
import type { Table } from './table.ts';
import { channelMention } from './table.ts';

export function gameOfKind({ games }: Context, kind: string | null): AnyGame {
  const game = games.find(({ id }) => id === kind);
  if (!game) throw new Refusal(say('unknown-game'));
  return game;
}

export function gameIfNamed(context: Context, kind?: string | null): AnyGame | undefined {
  return kind ? gameOfKind(context, kind) : undefined;
}

/** The id of the game in the request's channel. */
export function gameIn({ stored }: Context, request: Request): string {
  const gameId = stored.games.openIn(request.channelId);
  if (!gameId) throw new Refusal(say('no-game-here'));
  return gameId;
}

/** Like `gameIn`, but falls back on the asker's only running game, which may be where they cannot type. */
export function gameInOrOwn(context: Context, request: Request): string {
  const { games, seats } = context.stored;
  const [only, another] = seats
    .gamesOf(request.person.id, guildOf(request))
    .filter(({ status }) => status === 'running');
  const isElsewhere = only && !another && games.openIn(request.channelId) === undefined;
  return isElsewhere ? only.id : gameIn(context, request);
}

/** The table in the request's channel, if there is one that can be read. */
export function peekIn(context: Context, request: Request): Table | undefined {
  const gameId = context.stored.games.openIn(request.channelId);
  return gameId === undefined ? undefined : context.peek(gameId);
}

/** Refuses a request about a game from outside that game's server, or its channel. */
export function requireRightPlace(
  context: Context,
  request: Request,
  gameId: string,
  place: 'server' | 'channel',
): void {
  const row = context.stored.games.get(gameId);
  if (!row || row.guildId !== request.guildId) throw new Refusal(say('game-is-gone'));
  if (place === 'channel' && row.channelId !== request.channelId) {
    throw new Refusal(say('game-is-elsewhere', { channel: channelMention(row) }));
  }
}

/** Like `context.current`, but returns nothing instead of refusing, for actions that no person asked for. */
export function settledTable(context: Context, gameId: string): Table | undefined {
  try {
    return context.current(gameId);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
}

export function serverZoneOf({ stored }: Context, request: Request): string | null {
  return stored.guilds.get(guildOf(request))?.timeZone ?? null;
}
