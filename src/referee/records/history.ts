import { groupBy } from '../../engine/lists.ts';
import { escapeMarkdown, lines } from '../../engine/text/text.ts';
import type { PlayerStanding } from '../../store/records.ts';
import type { Context } from '../table/action.ts';
import { readsGame } from '../table/authority.ts';
import { visibleName } from '../table/names.ts';
import { guildOf, type Person, type Request } from '../table/request.ts';
import { button, NO_GAME, pageButton } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { calledAt } from '../table/table.ts';
import { standingsScreen, statsScreen, summary } from './stats.ts';

const GAMES_PER_PAGE = 5;
/** The limit keeps the query short however old the server is, and lets a newcomer catch up. */
const GAMES_IN_STANDINGS = 1000;
const PLAYERS_A_PAGE = 15;

export function history(context: Context, request: Request, page = 0): Screen {
  const first = page * GAMES_PER_PAGE;
  const { records, games } = context.stored;
  const guildId = guildOf(request);
  // A recap has names and diaries, which a private channel has not shared with the whole server.
  const channelIds = records
    .channelsWithFinishedGames(guildId)
    .filter((id) => request.rightsIn(id).reads);
  const except = games.moved(guildId).flatMap((game) => (readsGame(game, request) ? [] : game.id));
  const reach = { guildId, channelIds, except, userId: request.person.id };
  const ids = records.finishedGames(reach, first, GAMES_PER_PAGE + 1);
  if (ids.length === 0)
    return { text: 'No game has finished yet in a channel that you can read. `/play` opens one.' };

  const shown = ids.slice(0, GAMES_PER_PAGE);
  const buttons = shown.map((id, index) => button(`Recap ${first + index + 1}`, id, 'recap'));
  const hasOlder = ids.length > GAMES_PER_PAGE;
  const paging = [
    pageButton(page > 0, 'Newer', NO_GAME, 'history', String(Math.max(0, page - 1))),
    pageButton(hasOlder, 'Older', NO_GAME, 'history', String(page + 1)),
  ];
  const entries = shown.map((id, index) => `${first + index + 1}. ${summary(context.peek(id))}`);
  return {
    text: lines('## Finished games', ...entries, '-# A recap tells what really happened.'),
    topButtons: buttons,
    buttons: page > 0 || hasOlder ? paging : [],
  };
}

export function stats(context: Context, request: Request, person: Person): Screen {
  const records = context.stored.records.bySide(guildOf(request), person.id);
  return statsScreen(context.games, visibleName(person), records);
}

/** Each page also has the asker's own row. */
export function standings(context: Context, request: Request, wanted = 0): Screen {
  const all = context.stored.records.standings(guildOf(request), GAMES_IN_STANDINGS);
  const pages = Math.max(1, Math.ceil(all.length / PLAYERS_A_PAGE));
  const page = Math.min(wanted, pages - 1);
  const names = lastNames(context, all);
  const namesakes = groupBy(all, ({ userId }) => names.get(userId)?.toLowerCase());

  const rows = all
    .filter(
      ({ userId }, index) =>
        Math.floor(index / PLAYERS_A_PAGE) === page || userId === request.person.id,
    )
    .map(({ userId, won, played }) => {
      const name = names.get(userId) ?? 'Somebody';
      const alike = namesakes.get(name.toLowerCase()) ?? [];
      const number = 1 + alike.findIndex((other) => other.userId === userId);
      const apart = alike.length > 1 ? ` (${number}) <@${userId}>` : '';
      const rank = 1 + all.findIndex((other) => other.won === won && other.played === played);
      return { rank, name: escapeMarkdown(name) + apart, won, played };
    });
  return standingsScreen(rows, { page, pages, mostGames: GAMES_IN_STANDINGS });
}

/** By id: what each was called in their latest game. */
function lastNames(context: Context, players: readonly PlayerStanding[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const [gameId, ofGame] of groupBy(players, ({ lastGameId }) => lastGameId)) {
    const table = context.peek(gameId);
    for (const { userId } of ofGame)
      names.set(userId, table ? calledAt(table, userId, 'Somebody') : 'Somebody');
  }
  return names;
}
