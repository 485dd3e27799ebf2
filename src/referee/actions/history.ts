import { at } from '../../engine/seats.ts';
import { counted, lines, paragraphs, timestamp } from '../../engine/text.ts';
import { accountOf } from '../account.ts';
import { type ExportFormat, exportGame } from '../export.ts';
import { visibleName } from '../names.ts';
import type { Referee } from '../referee.ts';
import { guildOf, type Person, type Request } from '../request.ts';
import { type Button, button, NO_GAME, paginate, type Screen } from '../screen.ts';
import { roleLines } from '../screens/result.ts';
import { bold, hadPracticePlayers, sceneOf, type Table } from '../table.ts';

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

function summary(table: Table | undefined): string {
  const ending = table?.details.ending;
  if (!table || !ending) return 'A game whose record is damaged';
  const { game, details, statusAt } = table;
  const practice = hadPracticePlayers(table) ? ', practice' : '';
  return (
    `**${game.title}**: ${ending.headline} ` +
    `(${counted(details.players.length, 'player')}${practice}, ${timestamp(statusAt, 'D')})`
  );
}

export function recap(referee: Referee, gameId: string, turnedTo?: number): Screen {
  const table = referee.read(gameId);
  const account = accountOf(referee.store.records, table);
  const { game, details } = table;
  const scene = sceneOf(table);
  const handovers = details.formerPlayers.map(
    ({ name, seat }) => `-# The seat of ${scene.name(seat)} was played earlier by ${bold(name)}.`,
  );
  const opening = paragraphs(
    `## ${game.title}: ${account.headline}`,
    lines(...roleLines(account.holders.slice(0, details.players.length), scene), ...handovers),
  );
  const chapters = game.wording.recap(account, scene);
  const pages = [opening, ...chapters].flatMap(paginate);
  const page = Math.min(turnedTo ?? 0, pages.length - 1);

  const turnTo = (label: string, to: number): Button =>
    button(label, gameId, 'chapter', String(to), label.toLowerCase());
  return {
    colour: game.wording.colour,
    text: lines(at(pages, page), `-# Page ${page + 1} of ${pages.length}`),
    picture: turnedTo === undefined && game.illustrator ? { gameId } : undefined,
    buttons: [
      ...(page > 0 ? [turnTo('Previous', page - 1)] : []),
      ...(page < pages.length - 1 ? [turnTo('Next', page + 1)] : []),
      ...(page < pages.length - 2 ? [turnTo('Last', pages.length - 1)] : []),
      button('Export CSV', gameId, 'export', 'csv'),
      button('Export JSON', gameId, 'export', 'json'),
    ],
  };
}

export function exportOf(referee: Referee, gameId: string, format: ExportFormat): Screen {
  const table = referee.read(gameId);
  const file = exportGame(table, accountOf(referee.store.records, table), format);
  return { text: 'Here is the whole game.', file };
}

export function stats(referee: Referee, request: Request, person: Person): Screen {
  const records = referee.store.records.bySide(guildOf(request), person.id);
  const sections = referee.games.flatMap((game) => {
    const sides = records
      .filter(({ kind }) => kind === game.id)
      .map(({ side, won, played }) => `- ${side}: won ${won} of ${played}`);
    return sides.length === 0 ? [] : [lines(`**${game.title}**`, ...sides)];
  });
  return {
    text: paragraphs(
      `The record of ${bold(visibleName(person))} in this server`,
      ...(sections.length > 0 ? sections : ['No finished game counts yet.']),
      '-# Each round of a match counts once. Games that had practice players or stopped undecided do not count.',
    ),
  };
}
