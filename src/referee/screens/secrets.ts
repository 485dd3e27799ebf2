import type { Account } from '../../engine/account.ts';
import { lines, paragraphs } from '../../engine/text.ts';
import { infoOf, publicView, type Table } from '../table.ts';
import { type Button, button } from './controls.ts';
import { pagesByChapter } from './recap-pages.ts';
import { roleLines } from './result.ts';
import type { Screen } from './screen.ts';

// What `/reveal` shows a moderator.

export function secretsScreen(table: Table): Screen {
  const { id, game, state } = table;
  const info = infoOf(table);
  const { roles, facts } = game.secrets(state);
  return {
    colour: game.wording.colour,
    text: paragraphs(
      lines('### For your eyes only', ...roleLines(roles, info, game.wording.terms)),
      lines(...facts.map((fact) => game.wording.fact(fact, info))),
    ),
    buttons:
      game.turnsDone(publicView(table)) > 0 ? [button('What happened', id, 'true-story', '1')] : [],
  };
}

/** `page` counts from 1. */
export async function trueStoryScreen(
  table: Table,
  account: Account,
  page: number,
): Promise<Screen> {
  const { id, game } = table;
  const { turnName, colour } = game.wording;
  const pages = (await pagesByChapter(table, account))
    .filter(([first]) => first?.startsWith(`### ${turnName} `))
    .reverse()
    .flat();
  const shown = Math.min(page, pages.length);
  const turnTo = (label: string, to: number): Button => button(label, id, 'true-story', String(to));
  return {
    colour,
    text: lines(pages[shown - 1] ?? 'Nothing has happened yet.', '-# For your eyes only'),
    buttons: [
      ...(shown < pages.length ? [turnTo('Earlier', shown + 1)] : []),
      ...(shown > 1 ? [turnTo('Later', shown - 1)] : []),
      turnTo('The roles', 0),
    ],
  };
}
