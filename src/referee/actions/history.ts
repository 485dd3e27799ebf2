import { lines } from '../../engine/text.ts';
import { accountOf } from '../account.ts';
import { type ExportFormat, exportGame } from '../export.ts';
import { visibleName } from '../names.ts';
import type { Referee } from '../referee.ts';
import { guildOf, type Person, type Request } from '../request.ts';
import { recapScreen, statsScreen, summary } from '../screens/records.ts';
import { button, NO_GAME, type Screen } from '../screens/screen.ts';

const GAMES_PER_PAGE = 5;

export function history(referee: Referee, request: Request, page = 0): Screen {
  const first = page * GAMES_PER_PAGE;
  const ids = referee.store.records.finishedGames(guildOf(request), first, GAMES_PER_PAGE + 1);
  if (ids.length === 0)
    return { text: 'No game has finished in this server yet. `/play` opens one.' };

  const shown = ids.slice(0, GAMES_PER_PAGE);
  const buttons = shown.map((id, index) => button(`Recap ${first + index + 1}`, id, 'recap'));
  if (page > 0) buttons.push(button('Newer', NO_GAME, 'history', String(page - 1)));
  if (ids.length > GAMES_PER_PAGE) {
    buttons.push(button('Older', NO_GAME, 'history', String(page + 1)));
  }
  const entries = shown.map((id, index) => `${first + index + 1}. ${summary(referee.peek(id))}`);
  return {
    text: lines('## Finished games', ...entries, '-# A recap has the story and the exports.'),
    buttons,
  };
}

export function recap(referee: Referee, gameId: string, turnedTo?: number): Screen {
  const table = referee.read(gameId);
  return recapScreen(table, accountOf(referee.store.records, table), turnedTo);
}

export function exportOf(referee: Referee, gameId: string, format: ExportFormat): Screen {
  const table = referee.read(gameId);
  const file = exportGame(table, accountOf(referee.store.records, table), format);
  return { text: 'Here is the whole game.', file };
}

export function stats(referee: Referee, request: Request, person: Person): Screen {
  const records = referee.store.records.bySide(guildOf(request), person.id);
  return statsScreen(referee.games, visibleName(person), records);
}
