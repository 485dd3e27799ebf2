import type { Account } from '../../engine/contract/account.ts';
import { lines, paragraphs } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { roleLines } from '../play/result.ts';
import { chaptersOf, partsOf } from '../records/recap-pages.ts';
import { type Button, button } from '../table/screen/controls.ts';
import type { Screen } from '../table/screen/screen.ts';
import { infoOf, publicView, type Table } from '../table/table.ts';

// What `/reveal` shows a moderator.

export function secretsScreen(table: Table): Screen {
  const { id, game, state } = table;
  const info = infoOf(table);
  const { roles, facts } = game.secrets(state);
  return {
    colour: game.wording.colour,
    text: paragraphs(
      lines(`### ${say('eyes-only')}`, ...roleLines(roles, info, game.wording.terms())),
      lines(...facts.map((fact) => game.wording.fact(fact, info))),
    ),
    buttons:
      game.turnsDone(publicView(table)) > 0
        ? [button(say('button-what-happened'), id, 'true-story', '1')]
        : [],
  };
}

/** `page` counts from 1. */
export function trueStoryScreen(table: Table, account: Account, page: number): Screen {
  const { id, game } = table;
  const { colour } = game.wording;
  const pages = chaptersOf(table, account)
    .filter(({ turn }) => turn !== undefined)
    .reverse()
    .flatMap(partsOf);
  const shown = Math.min(page, pages.length);
  const turnTo = (label: string, to: number): Button => button(label, id, 'true-story', String(to));
  return {
    colour,
    text: lines(pages[shown - 1] ?? say('nothing-yet'), `-# ${say('eyes-only')}`),
    buttons: [
      ...(shown < pages.length ? [turnTo(say('button-earlier'), shown + 1)] : []),
      ...(shown > 1 ? [turnTo(say('button-later'), shown - 1)] : []),
      turnTo(say('button-the-roles'), 0),
    ],
  };
}
