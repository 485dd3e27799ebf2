import type { GameRow } from '../../store/games.ts';
import { mayHost, requireBotPermissions } from '../authority.ts';
import type { Referee } from '../referee.ts';
import { guildOf, Refusal, type Request } from '../request.ts';
import type { Screen } from '../screen.ts';
import { requireStatus } from '../table.ts';
import { announceUse } from './hosting.ts';
import { requireFreeChannel } from './lobby.ts';

export type MovableGame = Pick<GameRow, 'id' | 'kind' | 'channelId' | 'hostId' | 'blocked'>;

/**
 * Moderating the new channel is not enough, or anyone with a channel of their own could fetch a
 * game and `/reveal` it. Only a deleted channel has no moderators left to ask.
 */
export function movableGames(referee: Referee, request: Request): MovableGame[] {
  const moderatesHere = request.moderates(request.channelId);
  return referee.store.games
    .openInGuild(guildOf(request))
    .filter((game) => mayHost(game, request) || (game.blocked === 'gone' && moderatesHere));
}

function chooseGame(games: readonly MovableGame[], request: Request, typed: string | null): string {
  if (games.length === 0) {
    throw new Refusal('There is no game in this server that you host or moderate.');
  }
  if (typed !== null) {
    const id = typed.trim().replace(/^<#(\d+)>$/, '$1');
    const named = games.find((game) => game.id === id || game.channelId === id);
    if (!named) throw new Refusal('I do not know that game. Pick one from the list under `game`.');
    return named.id;
  }
  const hosted = games.filter((game) => game.hostId === request.person.id);
  const [only, another] = hosted.length > 0 ? hosted : games;
  if (only && !another) return only.id;
  throw new Refusal('You could move more than one game. Pick it with `/host move game:`.');
}

/** Brings a game to the request's channel. */
export function moveHere(referee: Referee, request: Request, typed: string | null): Screen {
  requireFreeChannel(referee, request);
  const gameId = chooseGame(movableGames(referee, request), request, typed);
  return referee.change(gameId, { action: 'relocate', request }, (draft) => {
    const { game, details } = draft.table;
    requireStatus(draft.table, 'lobby', 'running');
    requireBotPermissions(request, { pictures: game.illustrator !== undefined });
    draft.update({ channelId: request.channelId, blocked: null });
    draft.amend({ inThread: request.inThread });
    announceUse(draft, request, `has moved ${game.title} to this channel.`);
    if (details.pause === 'blocked') draft.resume();
    return { text: 'The game is here now, just as it was.' };
  });
}
