import type { AnyGame } from '../../engine/contract/game.ts';
import { lines } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import type { Context } from '../table/action.ts';
import { readsGame } from '../table/authority.ts';
import { visibleName } from '../table/names.ts';
import { guildOf, type Person, type Request } from '../table/request.ts';
import { button, NO_GAME, pageButton } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { statsScreen, summary } from './stats.ts';

const GAMES_PER_PAGE = 5;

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
  if (ids.length === 0) return { text: say('history-empty') };

  const shown = ids.slice(0, GAMES_PER_PAGE);
  const buttons = shown.map((id, index) =>
    button(say('history-recap', { number: first + index + 1 }), id, 'recap'),
  );
  const hasOlder = ids.length > GAMES_PER_PAGE;
  const paging = [
    pageButton(page > 0, say('button-newer'), NO_GAME, 'history', String(Math.max(0, page - 1))),
    pageButton(hasOlder, say('button-older'), NO_GAME, 'history', String(page + 1)),
  ];
  const entries = shown.map((id, index) => `${first + index + 1}. ${summary(context.peek(id))}`);
  return {
    text: lines(say('history-heading'), ...entries, say('history-note')),
    topButtons: buttons,
    buttons: page > 0 || hasOlder ? paging : [],
  };
}

export function stats(context: Context, request: Request, person: Person, game?: AnyGame): Screen {
  const records = context.stored.records.bySide(guildOf(request), person.id);
  return statsScreen(game ? [game] : context.games, visibleName(person), records);
}
