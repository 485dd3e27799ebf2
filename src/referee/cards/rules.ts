import type { AnyGame } from '../../engine/contract/game.ts';
import { cleanText, escapeMarkdown, lines, paragraphs } from '../../engine/text/text.ts';
import type { Context } from '../table/action.ts';
import { peekIn } from '../table/lookup.ts';
import { Refusal, type Request } from '../table/request.ts';
import { type Menu, NO_GAME } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { type Page, searchPages, topicLabel } from './topics.ts';

/** Best first. A picked suggestion leads to its own page, whatever `gameId` says. */
export function findTopics(
  context: Context,
  request: Request,
  gameId: string | null,
  typed: string,
): Page[] {
  const text = cleanText(typed);
  const pages = context.games.flatMap((game) =>
    game.wording.rules().map((topic) => ({ game, topic })),
  );
  const picked = pages.find((page) => topicLabel(page).toLowerCase() === text.toLowerCase());
  if (picked) return [picked];
  const ofGame = pages.filter(({ game }) => gameId === null || game.id === gameId);
  return searchPages(ofGame, text, peekIn(context, request)?.game);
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
    throw new Refusal(`I have no rules about "${text}". Pick a \`topic\` from the list.`);
  }
  const { game, topic } = page;
  const { rulesWith } = game.wording;
  const topics = game.wording.rules();
  const here = table?.game === game ? table.details : null;
  const { text } = (here && rulesWith?.(here.settings)[topics.indexOf(topic)]) ?? topic;
  const settings =
    here && topic === topics[0] ? game.describeSettings(here.settings, here.players.length) : [];
  return {
    colour: game.wording.colour,
    text: paragraphs(
      lines(`## ${topicLabel(page)}`, text),
      settings.length > 0 && lines('**At this table**', ...settings.map((line) => `- ${line}`)),
    ),
    menus: [otherTopics(page)],
  };
}

function otherTopics({ game, topic: shown }: Page): Menu {
  return {
    control: { gameId: NO_GAME, step: 0, purpose: 'rules', args: [] },
    placeholder: 'Read about something else',
    options: game.wording
      .rules()
      .filter((topic) => topic !== shown)
      .map((topic) => ({ label: topic.title, value: topicLabel({ game, topic }) })),
  };
}

function catalogue(games: readonly AnyGame[]): Screen {
  const entries = games.map(({ id, title, wording }) =>
    lines(`### ${title()}`, wording.pitch(), `-# \`/rules game:${title()}\` · \`/play ${id}\``),
  );
  return { text: lines('I referee these games.', ...entries) };
}
