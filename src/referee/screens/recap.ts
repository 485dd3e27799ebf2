import type { Account } from '../../engine/account.ts';
import { at } from '../../engine/seats.ts';
import type { DiaryEntry } from '../../engine/talk.ts';
import { headlineText } from '../../engine/terms.ts';
import { lines, paragraphs } from '../../engine/text.ts';
import { bold, infoOf, type Table } from '../table.ts';
import { type Button, button } from './controls.ts';
import { paginate } from './pages.ts';
import { roleLines } from './result.ts';
import type { Screen } from './screen.ts';

export function recapScreen(
  table: Table,
  account: Account,
  diaries: readonly DiaryEntry[],
  turnedTo?: number,
): Screen {
  const { id: gameId, game, details } = table;
  const { terms } = game.wording;
  const info = infoOf(table);
  const handovers = details.formerPlayers
    .filter(({ name, seat }) => name !== details.players[seat]?.name)
    .map(
      ({ name, seat }) => `-# The seat of ${info.name(seat)} was played earlier by ${bold(name)}.`,
    );
  const opening = paragraphs(
    `## ${game.title}: ${headlineText(terms, account.headline)}`,
    lines(
      ...roleLines(account.holders.slice(0, details.players.length), info, terms),
      ...handovers,
    ),
  );
  const chapters = game.wording.recap(account, info, diaries);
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
