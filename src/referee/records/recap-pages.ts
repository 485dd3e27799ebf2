import type { Account } from '../../engine/contract/account.ts';
import type { TableInfo } from '../../engine/contract/table-info.ts';
import type { DiaryEntry } from '../../engine/contract/talk.ts';
import { headlineText, roleName } from '../../engine/contract/terms.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { lines, named, paragraphs } from '../../engine/text/text.ts';
import { roleLines } from '../play/result.ts';
import { paginate } from '../table/screen/pages.ts';
import { bold, holderNames, infoOf, type Table, titleOf } from '../table/table.ts';

/** With more players than this, a line for each would push the recap's opening off a phone's screen. */
const MOST_ROLE_LINES = 15;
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
  const pages = paginate(opening(table, account, withNamesReady(table)));
  const appended = table.game.illustrator?.appendix(account).length ?? 0;
  const chapters: Chapter[] = [{ title: 'Overview', page: 0 }];
  for (const chapter of pagesByChapter(table, account, diaries)) {
    const page = pages.length;
    chapters.push({ title: HEADING.exec(chapter[0] ?? '')?.[1] ?? `Page ${page + 1}`, page });
    pages.push(...chapter);
  }
  return { pages, chapters, appended };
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
  const handovers = details.formerPlayers
    .filter(({ name, seat }) => name !== details.players[seat]?.name)
    .map(
      ({ name, seat }) => `-# The seat of ${info.name(seat)} was played earlier by ${bold(name)}.`,
    );
  return paragraphs(
    `## ${titleOf(table)}: ${headlineText(game.wording.terms, account.headline)}`,
    details.upkeep.removals !== null && '-# A moderator has removed some words from this game.',
    highlights,
    lines(highlights !== null && '### The roles', ...roles(table, account, info), ...handovers),
  );
}

function roles({ game, details }: Table, account: Account, info: TableInfo): string[] {
  const { terms } = game.wording;
  const seated = account.holders.slice(0, details.players.length);
  if (seated.length <= MOST_ROLE_LINES) return roleLines(seated, info, terms);
  const seatsOf = (role: string): Seat[] =>
    seated.filter((held) => held.role === role).map(({ seat }) => seat);
  return [...new Set(seated.map(({ role }) => role))]
    .sort((one, other) => seatsOf(one).length - seatsOf(other).length)
    .map((role) => `**${roleName(terms, { role })}:** ${named(seatsOf(role), info)}`);
}
