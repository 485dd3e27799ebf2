import type { OpenGame } from '../../store/games.ts';
import type { Context, Decision } from '../action.ts';
import { decision } from '../action.ts';
import { mayHost, requireBotPermissions } from '../authority.ts';
import type { Draft } from '../draft.ts';
import { change } from '../draft.ts';
import { rowChange } from '../effects.ts';
import { gameOfKind } from '../lookup.ts';
import { countRepeat } from '../repeats.ts';
import { guildOf, Refusal, type Request } from '../request.ts';
import { resumeGame } from '../run-rules.ts';
import { requireStatus, seatedPeople, titleOf } from '../table.ts';
import { repostOpenNotices } from './open-notices.ts';

/**
 * Moderating the new channel is not enough, or anyone with a channel of their own could fetch a
 * game and `/reveal` it. Only a deleted channel has no moderators left to ask.
 */
export function movableGames(context: Context, request: Request): OpenGame[] {
  const moderatesHere = request.moderates(request.channelId);
  return context.stored.games
    .openInGuild(guildOf(request))
    .filter((game) => mayHost(game, request) || (game.blocked === 'gone' && moderatesHere));
}

function chooseGame(games: readonly OpenGame[], request: Request, typed: string | null): OpenGame {
  if (games.length === 0) {
    throw new Refusal('There is no game in this server that you host or moderate.');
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
  if (games.openIn(request.channelId) !== undefined) {
    throw new Refusal('This channel has a game. Type `/host move` in the free channel to move to.');
  }
  const game = chooseGame(movableGames(context, request), request, typed);
  if (
    game.blocked === null &&
    request.moderates(request.channelId) &&
    !request.moderates(game.channelId)
  ) {
    throw new Refusal(
      `You moderate this channel and not <#${game.channelId}>, so the move would let you see the ` +
        "game's secrets. Ask a moderator of that channel to move it.",
    );
  }
  requireBotPermissions(request, {
    pictures: gameOfKind(context, game.kind).illustrator !== undefined,
  });

  const cause = { action: 'relocate', request };
  const here = { channelId: request.channelId, blocked: null };
  if (game.status === 'suspended') {
    const text = 'The game is here now, still suspended. Use `/host resume` or `/reset`.';
    return decision({ text }, ...rowChange(game.id, cause, here));
  }
  return change(context, context.current(game.id), cause, (draft) => {
    const { details } = draft.table;
    requireStatus(draft.table, 'lobby', 'running');
    if (game.blocked === null)
      countRepeat(context, draft, request, { act: 'move', rings: true, isRemedy: true });
    draft.update(here);
    draft.hurryBoard();
    draft.updateDetails({ inThread: request.inThread });
    draft.announceAct(request.person, `has moved ${titleOf(draft.table)} to this channel.`);
    tellPlayers(draft, request);
    if (details.pause === 'blocked') resumeGame(draft);
    repostOpenNotices(draft, { keepsTime: game.blocked === null });
    return { text: 'The game is here now, just as it was.' };
  });
}

/** The old channel may be gone, and the new one may be a channel that they never look at. */
function tellPlayers(draft: Draft, { person, channelId }: Request): void {
  draft.notify(
    seatedPeople(draft.table).filter((userId) => userId !== person.id),
    `Your game of ${titleOf(draft.table)} has moved. Play on in <#${channelId}>.`,
  );
}
