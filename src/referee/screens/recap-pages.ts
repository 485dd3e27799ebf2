import type { Account } from '../../engine/account.ts';
import { at, type Seat } from '../../engine/seats.ts';
import type { TableInfo } from '../../engine/table-info.ts';
import type { DiaryEntry } from '../../engine/talk.ts';
import { headlineText, roleName } from '../../engine/terms.ts';
import { lines, named, paragraphs } from '../../engine/text.ts';
import { bold, holderNames, infoOf, type Table, titleOf } from '../table.ts';
import { paginate } from './pages.ts';
import { roleLines } from './result.ts';

/** With more, a line for each would push the opening off a phone's screen. */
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
  /** How many pictures its timeline takes, if the result's own had no room for it. */
  readonly appended: number;
}

export function layOutRecap(
  table: Table,
  account: Account,
  diaries: readonly DiaryEntry[],
): RecapPages {
  const { wording, illustrator } = table.game;
  const info = withNamesReady(table);
  const pages = paginate(opening(table, account, info));
  const chapters: Chapter[] = [{ title: 'Overview', page: 0 }];
  for (const text of wording.recap(account, info, diaries)) {
    const page = pages.length;
    chapters.push({ title: HEADING.exec(text)?.[1] ?? `Page ${page + 1}`, page });
    pages.push(...paginate(text));
  }
  return { pages, chapters, appended: illustrator?.appendix(account).length ?? 0 };
}

/** A long story asks for each name thousands of times. */
function withNamesReady(table: Table): TableInfo {
  const info = infoOf(table);
  const names = holderNames(table).map((_, holder) => info.name(holder));
  return { ...info, name: (holder) => at(names, holder) };
}

function opening(table: Table, account: Account, info: TableInfo): string {
  const { game, details } = table;
  const highlights = game.wording.highlights(account, info);
  const handovers = details.formerPlayers
    .filter(({ name, seat }) => name !== details.players[seat]?.name)
    .map(
      ({ name, seat }) => `-# The seat of ${info.name(seat)} was played earlier by ${bold(name)}.`,
    );
  return paragraphs(
    `## ${titleOf(table)}: ${headlineText(game.wording.terms, account.headline)}`,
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
