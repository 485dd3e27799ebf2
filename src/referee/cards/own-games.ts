import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { hasCardAfterTheEnd, lastEndedIn } from '../records/afterwards.ts';
import { type Context, type Decision, decision, mapReply } from '../table/action.ts';
import { forPlayer } from '../table/languages.ts';
import { gameInOrOwn } from '../table/lookup.ts';
import { Refusal, type Request } from '../table/request.ts';
import { button } from '../table/screen/controls.ts';
import { channelMention, fullTitleOf, type Table } from '../table/table.ts';

/** Each listed game gets a button, and all must fit in one message. */
const MOST_LISTED = 15;

type Show = (context: Context, request: Request, gameId: string) => Decision;

/**
 * Shows the card or status of the channel's game, or else of the game that the asker sits in, asking which
 * if there are several. For a card, the asker's own game comes before a game here in which they have no seat.
 */
export function inOwnGame(
  context: Context,
  request: Request,
  purpose: 'card' | 'status',
  show: Show,
): Decision {
  const { games, seats } = context.stored;
  const here = games.openIn(request.channelId);
  if (here !== undefined && purpose === 'status') return show(context, request, here);
  const own = seats.gamesOf(request.person.id, request.guildId);
  const dealt = own.filter(({ status }) => status !== 'lobby');
  const wanted = purpose === 'card' && dealt.length > 0 ? dealt : own;
  if (here !== undefined && (wanted.length === 0 || wanted.some(({ id }) => id === here))) {
    return show(context, request, here);
  }

  const [only, another] = wanted;
  if (!only) {
    const ended = purpose === 'card' ? lastEndedIn(context, request) : undefined;
    if (ended && hasCardAfterTheEnd(ended, request.person.id))
      return forPlayer(context, request.person.id, ended, () => show(context, request, ended.id));
    throw new Refusal(
      request.guildId === null ? say('no-game-anywhere') : say('no-game-here-or-elsewhere'),
    );
  }
  if (!another) return withWhereabouts(context, request, only.id, show);
  const tables = wanted.slice(0, MOST_LISTED).flatMap(({ id }) => context.peek(id) ?? []);
  return decision({
    text: lines(
      say('which-of-your-games'),
      ...tables.map((table, index) => `${index + 1}. ${whereabouts(table)}`),
    ),
    buttons: tables.map(({ id, game, details }, index) =>
      button(`${index + 1}. ${details.title ?? game.title()}`, id, purpose),
    ),
  });
}

/** Away from its channel, an answer has to say which game it is about, and to follow that game's language. */
export function withWhereabouts(
  context: Context,
  request: Request,
  gameId: string,
  show: Show,
): Decision {
  const table = context.current(gameId);
  return forPlayer(context, request.person.id, table, () => {
    const shown = show(context, request, gameId);
    if (table.channelId === request.channelId) return shown;
    return mapReply(shown, (screen) => ({
      ...screen,
      text: lines(`-# ${whereabouts(table)}`, screen.text),
    }));
  });
}

function whereabouts(table: Table): string {
  return say('game-in-channel', { title: fullTitleOf(table), channel: channelMention(table) });
}

/** For a command about the channel's game or, in a channel without one, the asker's one running game. */
export function inGameHereOrOwn(
  context: Context,
  request: Request,
  act: (gameId: string) => Decision,
): Decision {
  const gameId = gameInOrOwn(context, request);
  return withWhereabouts(context, request, gameId, () => act(gameId));
}
