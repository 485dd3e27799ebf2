import type { OpenGame } from '../../store/games.ts';
import { type Context, change, type Decision, decision } from '../table/action.ts';
import { mayHost, requireBotPermissions } from '../table/authority.ts';
import { rowChange } from '../table/effects.ts';
import { gameOfKind } from '../table/lookup.ts';
import { guildOf, Refusal, type Request } from '../table/request.ts';
import { boldNameAt, requireStatus, titleOf } from '../table/table.ts';
import { CHANNEL_IS_TAKEN } from './carry-out.ts';
import { doOrAsk } from './do-or-ask.ts';

/** The games that the asker hosts, moderates or plays in. Moderating the new channel gives no right. */
export function movableGames({ stored }: Context, request: Request): OpenGame[] {
  const guildId = guildOf(request);
  const seatedIn = stored.seats.gamesOf(request.person.id, guildId).map(({ id }) => id);
  return stored.games
    .openInGuild(guildId)
    .filter(
      (game) => mayHost(game, request) || (game.status === 'running' && seatedIn.includes(game.id)),
    );
}

function chooseGame(games: readonly OpenGame[], request: Request, typed: string | null): OpenGame {
  if (games.length === 0) {
    throw new Refusal('You have no game to move in this server.');
  }
  if (typed !== null) {
    const id = typed.trim().replace(/^<#(\d+)>$/, '$1');
    const named = games.find((game) => game.id === id || game.channelId === id);
    if (!named) throw new Refusal('I do not know that game. Pick one from the list under `game`.');
    return named;
  }
  const hosted = games.filter((game) => game.hostId === request.person.id);
  const [only, another] = hosted.length > 0 ? hosted : games;
  if (only && !another) return only;
  throw new Refusal('You could move more than one game. Pick it with `/host move game:`.');
}

/** Brings a game to the request's channel. */
export function moveHere(context: Context, request: Request, typed: string | null): Decision {
  const { games } = context.stored;
  if (games.openIn(request.channelId) !== undefined) throw new Refusal(CHANNEL_IS_TAKEN);
  const game = chooseGame(movableGames(context, request), request, typed);
  requireBotPermissions(request, {
    pictures: gameOfKind(context, game.kind).illustrator !== undefined,
  });

  const cause = { action: 'relocate', request };
  const { channelId, inThread } = request;
  if (game.status === 'suspended') {
    const text =
      'The game is here now, but it is still suspended. Try `/host resume`, or clear it with `/reset`.';
    return decision({ text }, ...rowChange(game.id, cause, { channelId, blocked: null }));
  }

  return change(context, context.current(game.id), cause, (draft) => {
    requireStatus(draft.table, 'lobby', 'running');
    return doOrAsk(
      context,
      draft,
      request,
      { name: 'relocate', channelId, inThread },
      {
        news: `${boldNameAt(draft.table, request.person)} has moved ${titleOf(draft.table)} to this channel.`,
        receipt: 'The game is here now, just as it was.',
        repeat: game.blocked === null ? { act: 'move', rings: true, isRemedy: true } : undefined,
      },
    );
  });
}
