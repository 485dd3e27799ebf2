import type { AnyGame } from '../../engine/contract/game.ts';
import { at } from '../../engine/seats.ts';
import { cleanText, escapeMarkdown, lines, paragraphs } from '../../engine/text/text.ts';
import { firstInAnyLanguage, say } from '../../engine/words/say.ts';
import type { Context } from '../table/action.ts';
import { peekIn } from '../table/lookup.ts';
import { Refusal, type Request } from '../table/request.ts';
import { type Menu, NO_GAME } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { isCalled, type Page, searchPages, topicLabel } from './topics.ts';

/** Best first. A picked suggestion leads to its own page, whatever `gameId` says. */
export function findTopics(
  context: Context,
  request: Request,
  gameId: string | null,
  typed: string,
): Page[] {
  const text = cleanText(typed);
  const allPages = (): Page[] =>
    context.games.flatMap((game) =>
      game.wording.rules().map((topic, number) => ({ game, topic, number })),
    );
  const pages = allPages();
  // Every language has the same pages in the same order.
  const inAnyLanguage = (find: (pages: Page[]) => Page[]): Page[] =>
    firstInAnyLanguage(() => {
      const translated = allPages();
      const found = find(translated).map((page) => at(pages, translated.indexOf(page)));
      return found.length > 0 ? found : undefined;
    }) ?? [];
  const here = peekIn(context, request)?.game;
  const searched = (among: Page[]): Page[] =>
    searchPages(
      among.filter(({ game }) => gameId === null || game.id === gameId),
      text,
      here,
    );
  if (text === '') return searched(pages);
  const named = inAnyLanguage((among) => {
    const picked = among.find((page) => topicLabel(page).toLowerCase() === text.toLowerCase());
    if (picked) return [picked];
    return among.some(({ topic }) => isCalled(topic, text)) ? searched(among) : [];
  });
  return named.length > 0 ? named : inAnyLanguage(searched);
}

export function rules(
  context: Context,
  request: Request,
  gameId: string | null,
  typed: string | null,
): Screen {
  const table = peekIn(context, request);
  if (gameId === null && typed === null && !table) return catalogue(context.games);

  const [page] = findTopics(context, request, gameId, typed ?? '');
  if (!page) {
    const text = escapeMarkdown(cleanText(typed ?? gameId ?? ''));
    throw new Refusal(say('rules-not-found', { typed: text }));
  }
  const { game, topic, number } = page;
  const { rulesWith } = game.wording;
  const here = table?.game === game ? table.details : null;
  const { text } = (here && rulesWith?.(here.settings)[number]) ?? topic;
  const settings =
    here && number === 0 ? game.describeSettings(here.settings, here.players.length) : [];
  return {
    colour: game.wording.colour,
    text: paragraphs(
      lines(`## ${topicLabel(page)}`, text),
      settings.length > 0 &&
        lines(say('rules-at-this-table'), ...settings.map((line) => `- ${line}`)),
    ),
    menus: [otherTopics(page)],
  };
}

function otherTopics({ game, number: shown }: Page): Menu {
  return {
    control: { gameId: NO_GAME, step: 0, purpose: 'rules', args: [] },
    placeholder: say('rules-other-topics'),
    options: game.wording
      .rules()
      .filter((_, number) => number !== shown)
      .map((topic) => ({ label: topic.title, value: topicLabel({ game, topic }) })),
  };
}

function catalogue(games: readonly AnyGame[]): Screen {
  const entries = games.map(({ id, title, wording }) =>
    lines(`### ${title()}`, wording.pitch(), `-# \`/rules game:${title()}\` · \`/play ${id}\``),
  );
  return { text: lines(say('rules-catalogue'), ...entries) };
}
