import type { Account } from '../../engine/contract/account.ts';
import type { TableInfo } from '../../engine/contract/table-info.ts';
import type { DiaryEntry } from '../../engine/contract/talk.ts';
import { headlineText } from '../../engine/contract/terms.ts';
import { at } from '../../engine/seats.ts';
import { firstThatFit } from '../../engine/text/phone.ts';
import { lines, paragraphs } from '../../engine/text/text.ts';
import { say } from '../../engine/words/say.ts';
import { rolesGrouped } from '../play/result.ts';
import { paginate } from '../table/screen/pages.ts';
import { bold, holderNames, infoOf, type Table, titleOf } from '../table/table.ts';

/** What a phone shows of a recap above its controls. */
const FIRST_PAGE_LINES = 12;
const HEADING = /^#+ (.+)/;

export interface Chapter {
  readonly title: string;
  /** The page that it starts on. */
  readonly page: number;
}

/** A whole recap, laid out. */
export interface RecapPages {
  readonly pages: readonly string[];
  readonly chapters: readonly Chapter[];
  /** How many extra pictures the timeline takes, or 0 if it fits in the result's picture. */
  readonly appended: number;
}

export function layOutRecap(
  table: Table,
  account: Account,
  diaries: readonly DiaryEntry[],
): RecapPages {
  const pages = openingPages(opening(table, account, withNamesReady(table)));
  const appended = table.game.illustrator?.appendix(account).length ?? 0;
  const chapters: Chapter[] = [{ title: say('topic-overview'), page: 0 }];
  for (const chapter of pagesByChapter(table, account, diaries)) {
    const page = pages.length;
    chapters.push({
      title: HEADING.exec(chapter[0] ?? '')?.[1] ?? say('page', { number: page + 1 }),
      page,
    });
    pages.push(...chapter);
  }
  return { pages, chapters, appended };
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

export function pagesByChapter(
  table: Table,
  account: Account,
  diaries?: readonly DiaryEntry[],
): string[][] {
  return table.game.wording.recap(account, withNamesReady(table), diaries).map(paginate);
}

/** Escapes each name once, since a long recap asks for it thousands of times. */
function withNamesReady(table: Table): TableInfo {
  const info = infoOf(table);
  const names = holderNames(table).map((_, holder) => info.name(holder));
  return { ...info, name: (holder) => at(names, holder) };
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
