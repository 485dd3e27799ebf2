import { type Options, stringify } from 'csv-stringify/sync';
import type { Account, Entry } from '../../engine/contract/account.ts';
import {
  headlineText,
  markNames,
  roleName,
  roleWithMarks,
  type Terms,
} from '../../engine/contract/terms.ts';
import { at } from '../../engine/seats.ts';
import type { Screen } from '../table/screen/screen.ts';
import { holderNames, type Table } from '../table/table.ts';

export type ExportFormat = 'csv' | 'json';

const COLUMNS = [
  'turn',
  'event',
  'actor_seat',
  'actor',
  'target_seat',
  'target',
  'detail',
] as const;

/** A finished game as a file. It has names and seat numbers from 1, and no Discord ids. */
export function exportGame(
  table: Table,
  account: Account,
  format: ExportFormat,
): NonNullable<Screen['file']> {
  const endedAt = new Date(table.statusAt).toISOString();
  const write = format === 'csv' ? asCsv : asJson;
  return {
    name: `${table.game.id}-${endedAt.slice(0, 10)}.${format}`,
    content: write(table, account),
  };
}

/** `detail` is readable text here, not an id. */
type Row = Pick<Entry, 'event' | 'actor' | 'target' | 'detail'> & { readonly turn?: number };
type Event = Partial<Record<(typeof COLUMNS)[number], string | number>>;

function rowOf(terms: Terms, entry: Entry): Row {
  const detail = terms.detail ? terms.detail(entry) : entry.detail;
  return { ...entry, detail: detail ?? (entry.pending ? 'pending' : undefined) };
}

function eventsOf(table: Table, { holders }: Account, rows: readonly Row[]): Event[] {
  const names = holderNames(table);
  return rows.map(({ turn, event, actor, target, detail }) => ({
    turn,
    event,
    actor_seat: actor === undefined ? actor : at(holders, actor).seat + 1,
    actor: actor === undefined ? actor : names[actor],
    target_seat: target === undefined ? target : at(holders, target).seat + 1,
    target: target === undefined ? target : names[target],
    detail,
  }));
}

/** In much of the world Excel splits at semicolons, so what follows one can start a cell. */
function defuseAfterSemicolons(text: string): string {
  return text.replace(/;(?=[\s"]*[=+\-@])/g, ";'");
}

const CSV: Options = {
  columns: COLUMNS,
  // Excel runs a cell that starts like a formula.
  escape_formulas: true,
  quoted_string: true,
  cast: { string: defuseAfterSemicolons },
  record_delimiter: 'windows',
};

function asCsv(table: Table, account: Account): string {
  const terms = table.game.wording.terms();
  const lastHolders = account.holders.slice(0, table.details.players.length);
  const finalRoles = lastHolders.map((holder) => ({
    event: 'final-role',
    actor: holder.seat,
    detail: roleWithMarks(terms, holder),
  }));
  const headline = { event: 'headline', detail: headlineText(terms, account.headline) };
  const rows = [...account.entries.map((entry) => rowOf(terms, entry)), ...finalRoles, headline];
  // Excel needs the byte order mark to read UTF-8.
  return stringify(eventsOf(table, account, rows), { ...CSV, header: true, bom: true });
}

function asJson(table: Table, account: Account): string {
  const { game, details, statusAt } = table;
  const terms = game.wording.terms();
  const players = details.players.map(({ name, practice = false, left = false }, seat) => {
    const holder = at(account.holders, seat);
    const role = roleName(terms, holder);
    const marks = markNames(terms, holder);
    return { seat: seat + 1, name, role, marks, practice, left };
  });
  const record = {
    game: game.id,
    ended_at: new Date(statusAt).toISOString(),
    headline: headlineText(terms, account.headline),
    settings: details.settings,
    players,
    former_players: details.formerPlayers.map(({ seat, name }) => ({ seat: seat + 1, name })),
    events: eventsOf(
      table,
      account,
      account.entries.map((entry) => rowOf(terms, entry)),
    ),
  };
  return `${JSON.stringify(record, null, 2)}\n`;
}
