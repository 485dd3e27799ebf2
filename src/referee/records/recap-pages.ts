import type { Account } from '../../engine/contract/account.ts';
import type { TableInfo } from '../../engine/contract/table-info.ts';
import type { Diaries } from '../../engine/contract/talk.ts';
import { headlineText } from '../../engine/contract/terms.ts';
import type { RecapChapter } from '../../engine/contract/wording.ts';
import { at } from '../../engine/seats.ts';
import { firstThatFit } from '../../engine/text/phone.ts';
import { lines, paragraphs } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { rolesGrouped } from '../play/result.ts';
import { paginate } from '../table/screen/pages.ts';
import { bold, holderNames, infoOf, type Table, titleOf } from '../table/table.ts';

/** What a phone shows of a recap above its controls. */
const FIRST_PAGE_LINES = 12;
const HEADING = /^#+ /;

export interface Chapter {
  readonly title: string;
  readonly page: number;
}

export interface RecapPages {
  /** Each is worded when it is opened, and comes in several parts if it is too long for a message. */
  readonly pages: readonly (() => string[])[];
  readonly chapters: readonly Chapter[];
  /** How many extra pictures the timeline takes, or 0 if it fits in the result's picture. */
  readonly appended: number;
}

export function layOutRecap(table: Table, account: Account, diaries?: Diaries): RecapPages {
  const overview = openingPages(opening(table, account, infoOf(table)));
  const story = chaptersOf(table, account, diaries);
  return {
    pages: [...overview.map((text) => () => [text]), ...story.map((one) => () => partsOf(one))],
    chapters: [
      { title: say('topic-overview'), page: 0 },
      ...story.map(({ heading }, index) => ({
        title: heading.replace(HEADING, ''),
        page: overview.length + index,
      })),
    ],
    appended: table.game.illustrator?.appendix(account).length ?? 0,
  };
}

export function chaptersOf(table: Table, account: Account, diaries?: Diaries): RecapChapter[] {
  return table.game.wording.recap(account, withNamesReady(table), diaries);
}

/** Escapes each name once, since a long story asks for it thousands of times. */
function withNamesReady(table: Table): TableInfo {
  const info = infoOf(table);
  const names = holderNames(table).map((_, holder) => info.name(holder));
  return { ...info, name: (holder) => at(names, holder) };
}

export function partsOf({ heading, body }: RecapChapter): string[] {
  return paginate(lines(heading, body()));
}

/** A chat opens at its bottom, so the first page is short enough to be read from its start. */
function openingPages(text: string): string[] {
  const all = text.split('\n');
  const fitting = firstThatFit(FIRST_PAGE_LINES, all, (line) => line);
  // A heading stays with what follows it.
  const end =
    1 + fitting.findLastIndex((line, index) => index === 0 || (!HEADING.test(line) && line !== ''));
  return [lines(...all.slice(0, end)), ...paginate(lines(...all.slice(end)))];
}

function opening(table: Table, account: Account, info: TableInfo): string {
  const { game, details } = table;
  const highlights = game.wording.highlights(account, info, details.settings);
  const seated = account.holders.slice(0, details.players.length);
  const handovers = details.formerPlayers
    .filter(({ name, seat }) => name !== details.players[seat]?.name)
    .map(({ name, seat }) =>
      say('held-seat-before', { former: bold(name), name: info.name(seat) }),
    );
  return paragraphs(
    lines(
      `## ${say('labelled', { label: titleOf(table), value: headlineText(game.wording.terms(), account.headline) })}`,
      details.upkeep.removals !== null && say('words-were-removed'),
    ),
    highlights,
    lines(
      `### ${say('button-the-roles')}`,
      rolesGrouped(seated, info, game.wording.terms()),
      ...handovers,
    ),
  );
}
