import type { AnyGame } from '../../engine/game.ts';
import { escapeMarkdown, lines, paragraphs, tidy } from '../../engine/text.ts';
import type { Topic } from '../../engine/wording.ts';
import type { Referee } from '../referee.ts';
import { Refusal, type Request } from '../request.ts';
import type { Screen } from '../screen.ts';

interface Page {
  readonly game: AnyGame;
  readonly topic: Topic;
}

/** The topics whose title holds the text: exact titles first, then this channel's game. */
export function findTopics(
  referee: Referee,
  request: Request,
  gameId: string | null,
  typed: string,
): Page[] {
  const here = referee.peekIn(request)?.game;
  const text = tidy(typed).toLowerCase();
  const rank = ({ game, topic }: Page): number =>
    Number(topic.title.toLowerCase() !== text) * 2 + Number(game !== here);
  return referee.games
    .filter((game) => gameId === null || game.id === gameId)
    .flatMap((game) => game.wording.rules.map((topic) => ({ game, topic })))
    .filter(({ game, topic }) => topicLabel({ game, topic }).toLowerCase().includes(text))
    .sort((one, other) => rank(one) - rank(other));
}

export function topicLabel({ game, topic }: Page): string {
  return `${game.title}: ${topic.title}`;
}

export function rules(
  referee: Referee,
  request: Request,
  gameId: string | null,
  typed: string | null,
): Screen {
  const table = referee.peekIn(request);
  if (gameId === null && typed === null && !table) return catalogue(referee.games);

  const [page] = findTopics(referee, request, gameId, typed ?? '');
  if (!page) {
    const text = escapeMarkdown(tidy(typed ?? gameId ?? ''));
    throw new Refusal(`I have no rules about "${text}". Pick a \`topic\` from the list.`);
  }
  const { game, topic } = page;
  const settings = table?.game === game ? game.wording.settings(table.details.settings) : [];
  const others = game.wording.rules.filter((one) => one !== topic).map(({ title }) => title);
  return {
    colour: game.wording.colour,
    text: paragraphs(
      lines(`## ${topicLabel(page)}`, topic.text),
      settings.length > 0 && lines('**At this table**', ...settings.map((line) => `- ${line}`)),
      `-# More with \`/rules topic:\` ${others.join(' · ')}`,
    ),
  };
}

function catalogue(games: readonly AnyGame[]): Screen {
  const entries = games.map(({ id, title, wording }) =>
    lines(`### ${title}`, wording.pitch, `-# \`/rules game:${title}\` · \`/play ${id}\``),
  );
  return { text: lines('I referee these games.', ...entries) };
}
