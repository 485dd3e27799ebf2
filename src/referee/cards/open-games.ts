import { escapeMarkdown, lines, sentences } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { OpenGame } from '../../store/games.ts';
import type { Context } from '../table/action.ts';
import { guildOf, type Request } from '../table/request.ts';
import { NO_GAME, pageButton } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import {
  channelMention,
  fullTitleOf,
  hostNameAt,
  mostSeats,
  standingOf,
  type Table,
} from '../table/table.ts';

const GAMES_A_PAGE = 10;

/** `/games`: one's own first, and then the lobbies. */
export function openGames(context: Context, request: Request, page = 0): Screen {
  const { games, seats } = context.stored;
  const [guildId, userId] = [guildOf(request), request.person.id];
  const seatedIn = new Set(seats.gamesOf(userId, guildId).map(({ id }) => id));
  const isOwn = ({ id, hostId }: OpenGame): boolean => hostId === userId || seatedIn.has(id);
  const open = games.openInGuild(guildId);
  const others = open.filter((game) => !isOwn(game) && request.rightsIn(game.channelId).sees);
  const visible = [
    ...open.filter(isOwn),
    ...others.filter(({ status }) => status === 'lobby'),
    ...others.filter(({ status }) => status !== 'lobby'),
  ];
  if (visible.length === 0) return { text: say('games-none') };

  const last = Math.ceil(visible.length / GAMES_A_PAGE) - 1;
  const shown = Math.min(page, last);
  const entries = visible
    .slice(shown * GAMES_A_PAGE, (shown + 1) * GAMES_A_PAGE)
    .map(({ id, status, channelId }) => {
      const table = status === 'suspended' ? undefined : context.peek(id);
      if (!table) return say('games-suspended', { channel: channelMention({ channelId }) });
      return lines(
        say('games-entry', {
          title: fullTitleOf(table),
          channel: channelMention(table),
          host: escapeMarkdown(hostNameAt(table)),
        }),
        `  ${sentences(...stateOf(table), seatedIn.has(id) && say('games-you-are-in'))}`,
      );
    });
  const paging = [
    pageButton(shown > 0, say('button-previous'), NO_GAME, 'games', String(Math.max(0, shown - 1))),
    pageButton(shown < last, say('button-next'), NO_GAME, 'games', String(shown + 1)),
  ];
  return {
    text: lines(say('games-heading', { count: visible.length }), ...entries),
    buttons: last > 0 ? paging : [],
  };
}

function stateOf(table: Table): string[] {
  const { status, details } = table;
  if (status === 'lobby')
    return [say('games-lobby', { count: details.players.length, most: mostSeats(table) })];
  const open = standingOf(table).openSeats.length;
  return [
    details.play.pause === null ? say('games-started') : say('games-paused'),
    ...(open > 0 ? [say('games-open-seats', { count: open })] : []),
  ];
}
