import { lines } from '../../engine/text.ts';
import type { Context } from '../action.ts';
import { visibleName } from '../names.ts';
import { guildOf, type Person, type Request } from '../request.ts';
import { button, NO_GAME } from '../screens/controls.ts';
import { standingsScreen, statsScreen, summary } from '../screens/records.ts';
import type { Screen } from '../screens/screen.ts';
import { calledAt } from '../table.ts';

const GAMES_PER_PAGE = 5;
/** It keeps the query short however old the server is, and lets a newcomer catch up. */
const GAMES_IN_STANDINGS = 1000;
const PLAYERS_IN_STANDINGS = 15;

export function history(context: Context, request: Request, page = 0): Screen {
  const first = page * GAMES_PER_PAGE;
  const { records } = context.stored;
  const guildId = guildOf(request);
  // A recap has names and diaries, which a private channel has not shared with the whole server.
  const channelIds = records.channelsWithFinishedGames(guildId).filter(request.sees);
  const reach = { guildId, channelIds, userId: request.person.id };
  const ids = records.finishedGames(reach, first, GAMES_PER_PAGE + 1);
  if (ids.length === 0)
    return { text: 'No game has finished yet in a channel that you can see. `/play` opens one.' };

  const shown = ids.slice(0, GAMES_PER_PAGE);
  const buttons = shown.map((id, index) => button(`Recap ${first + index + 1}`, id, 'recap'));
  if (page > 0) buttons.push(button('Newer', NO_GAME, 'history', String(page - 1)));
  if (ids.length > GAMES_PER_PAGE) {
    buttons.push(button('Older', NO_GAME, 'history', String(page + 1)));
  }
  const entries = shown.map((id, index) => `${first + index + 1}. ${summary(context.peek(id))}`);
  return {
    text: lines('## Finished games', ...entries, '-# A recap has the story and the exports.'),
    buttons,
  };
}

export function stats(context: Context, request: Request, person: Person): Screen {
  const records = context.stored.records.bySide(guildOf(request), person.id);
  return statsScreen(context.games, visibleName(person), records);
}

export function standings(context: Context, request: Request): Screen {
  const all = context.stored.records.standings(guildOf(request), GAMES_IN_STANDINGS);
  const rows = all
    .map((standing, index) => ({ ...standing, index }))
    .filter(({ userId, index }) => index < PLAYERS_IN_STANDINGS || userId === request.person.id)
    .map(({ userId, lastGameId, won, played }) => {
      const table = context.peek(lastGameId);
      const rank = 1 + all.findIndex((other) => other.won === won && other.played === played);
      return { rank, name: table ? calledAt(table, userId, 'Somebody') : 'Somebody', won, played };
    });
  return standingsScreen(rows, GAMES_IN_STANDINGS);
}
