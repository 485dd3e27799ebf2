import type { AnyGame } from '../../engine/contract/game.ts';
import { groupBy } from '../../engine/lists.ts';
import { escapeMarkdown, lines, paragraphs, sentences } from '../../engine/text/text.ts';
import { inLanguage, say } from '../../engine/words/say.ts';
import type { PlayerStanding } from '../../store/records.ts';
import type { Context } from '../table/action.ts';
import { serverLanguageOf } from '../table/languages.ts';
import { visibleName } from '../table/names.ts';
import { guildOf, Refusal, type Request } from '../table/request.ts';
import { type Button, button, NO_GAME, pageButton } from '../table/screen/controls.ts';
import type { Errand } from '../table/screen/errand.ts';
import type { Screen } from '../table/screen/screen.ts';
import { bold, calledAt } from '../table/table.ts';

// The server's table of players, for all games or for one.

/** The limit keeps the query short however old the server is, and lets a newcomer catch up. */
const GAMES_IN_STANDINGS = 1000;
const PLAYERS_A_PAGE = 15;

/** Each page also has the asker's own row. */
export function standings(context: Context, request: Request, game?: AnyGame, wanted = 0): Screen {
  const all = context.stored.records.standings(guildOf(request), GAMES_IN_STANDINGS, game?.id);
  const pages = Math.max(1, Math.ceil(all.length / PLAYERS_A_PAGE));
  const page = Math.min(wanted, pages - 1);
  const rows = rowsOf(context, all).filter(
    (_, index) =>
      Math.floor(index / PLAYERS_A_PAGE) === page || all[index]?.userId === request.person.id,
  );
  const ofGame = game ? [game.id] : [];
  const turnTo = (label: string, to: number): Button =>
    pageButton(
      to >= 0 && to < pages,
      label,
      NO_GAME,
      'standings-page',
      String(Math.max(0, to)),
      ...ofGame,
    );
  return {
    text: tableText(
      game,
      rows,
      pages > 1
        ? say('as-sentence', { words: say('page-of', { number: page + 1, count: pages }) })
        : null,
    ),
    topButtons:
      all.length > 0
        ? [button(say('button-post-in-channel'), NO_GAME, 'post-standings', ...ofGame)]
        : [],
    buttons:
      pages > 1
        ? [turnTo(say('button-previous'), page - 1), turnTo(say('button-next'), page + 1)]
        : [],
  };
}

/** Posts the first page. The bot must not speak for somebody who may not speak there. */
export function postStandings(context: Context, request: Request, game?: AnyGame): Errand {
  if (!request.rightsIn(request.channelId).writes) throw new Refusal(say('standings-not-here'));
  const all = context.stored.records.standings(guildOf(request), GAMES_IN_STANDINGS, game?.id);
  const text = inLanguage(serverLanguageOf(context, request), () =>
    tableText(
      game,
      rowsOf(context, all).slice(0, PLAYERS_A_PAGE),
      say('standings-posted-by', { name: bold(visibleName(request.person)) }),
    ),
  );
  return {
    errand: async ({ post }) => {
      const result = await post({ text });
      return () => ({ text: say(`standings-${result}`) });
    },
  };
}

function tableText(
  game: AnyGame | undefined,
  rows: readonly string[],
  note: string | null,
): string {
  const basis = say('standings-basis', { count: String(GAMES_IN_STANDINGS) });
  return paragraphs(
    game ? say('standings-of-game', { game: game.title() }) : say('standings-heading'),
    lines(...rows) || say('stats-empty'),
    `-# ${sentences(note, basis, say('stats-what-counts'))}`,
  );
}

function rowsOf(context: Context, all: readonly PlayerStanding[]): string[] {
  const names = lastNames(context, all);
  const namesakes = groupBy(all, ({ userId }) => names.get(userId)?.toLowerCase());
  let rank = 0;
  return all.map(({ userId, won, played }, index) => {
    const name = names.get(userId) ?? say('stand-in-somebody');
    const alike = namesakes.get(name.toLowerCase()) ?? [];
    const number = 1 + alike.findIndex((other) => other.userId === userId);
    const apart = alike.length > 1 ? ` (${number}) <@${userId}>` : '';
    if (all[index - 1]?.won !== won || all[index - 1]?.played !== played) rank = index + 1;
    // Discord renumbers a markdown list, which would hide a shared place.
    return `**${rank}.** ${say('won-of', { name: escapeMarkdown(name) + apart, won, played })}`;
  });
}

/** By id: what each was called in their latest game. */
function lastNames(context: Context, players: readonly PlayerStanding[]): Map<string, string> {
  const names = new Map<string, string>();
  const somebody = say('stand-in-somebody');
  for (const [gameId, ofGame] of groupBy(players, ({ lastGameId }) => lastGameId)) {
    const table = context.peek(gameId);
    for (const { userId } of ofGame)
      names.set(userId, table ? calledAt(table, userId, somebody) : somebody);
  }
  return names;
}
