import { say } from '../../engine/words/say.ts';
import type { OpenGame } from '../../store/games.ts';
import { type Context, change, type Decision, decision } from '../table/action.ts';
import { mayHost, requireBotPermissions } from '../table/authority.ts';
import { rowChange } from '../table/effects.ts';
import { forPlayer } from '../table/languages.ts';
import { gameOfKind } from '../table/lookup.ts';
import { guildOf, Refusal, type Request } from '../table/request.ts';
import { boldNameAt, requireStatus, titleOf } from '../table/table.ts';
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
    throw new Refusal(say('no-game-to-move'));
  }
  if (typed !== null) {
    const id = typed.trim().replace(/^<#(\d+)>$/, '$1');
    const named = games.find((game) => game.id === id || game.channelId === id);
    if (!named) throw new Refusal(say('unknown-game-to-move'));
    return named;
  }
  const hosted = games.filter((game) => game.hostId === request.person.id);
  const [only, another] = hosted.length > 0 ? hosted : games;
  if (only && !another) return only;
  throw new Refusal(say('which-game-to-move'));
}

/** Brings a game to the request's channel. */
export function moveHere(context: Context, request: Request, typed: string | null): Decision {
  const { games } = context.stored;
  if (games.openIn(request.channelId) !== undefined) throw new Refusal(say('channel-is-taken'));
  const game = chooseGame(movableGames(context, request), request, typed);
  requireBotPermissions(request, {
    pictures: gameOfKind(context, game.kind).illustrator !== undefined,
  });

  const cause = { action: 'relocate', request };
  const { channelId, inThread } = request;
  if (game.status === 'suspended') {
    const text = say('moved-but-suspended');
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
        news: () =>
          say('moved-here', {
            name: boldNameAt(draft.table, request.person),
            title: titleOf(draft.table),
          }),
        receipt: forPlayer(context, request.person.id, draft.table, () => say('move-receipt')),
        repeat: game.blocked === null ? { act: 'move', rings: true, isRemedy: true } : undefined,
      },
    );
  });
}
