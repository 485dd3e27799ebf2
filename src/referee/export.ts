import { type Options, stringify } from 'csv-stringify/sync';
import type { Account, Entry } from '../engine/account.ts';
import { chunks } from '../engine/chunks.ts';
import { at } from '../engine/seats.ts';
import { headlineText, markNames, roleName, roleWithMarks, type Terms } from '../engine/terms.ts';
import type { Screen } from './screens/screen.ts';
import { inSlices } from './slices.ts';
import { holderNames, type Table } from './table.ts';

export type ExportFormat = 'csv' | 'json';

const EVENTS_AT_A_TIME = 500;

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
export async function exportGame(
  table: Table,
  account: Account,
  format: ExportFormat,
): Promise<NonNullable<Screen['file']>> {
  const endedAt = new Date(table.statusAt).toISOString();
  const write = format === 'csv' ? asCsv : asJson;
  return {
    name: `${table.game.id}-${endedAt.slice(0, 10)}.${format}`,
    content: await write(table, account),
  };
}

/** Its `detail` is in words. */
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

/** Works through the account's entries a slice at a time. */
function mapEvents<Part>(
  table: Table,
  account: Account,
  map: (events: Event[]) => Part,
): Promise<Part[]> {
  const { terms } = table.game.wording;
  function* parts(): Generator<Part> {
    for (const entries of chunks(account.entries, EVENTS_AT_A_TIME)) {
      yield map(
        eventsOf(
          table,
          account,
          entries.map((entry) => rowOf(terms, entry)),
        ),
      );
    }
  }
  return inSlices(parts(), 1);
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

async function asCsv(table: Table, account: Account): Promise<string> {
  const { terms } = table.game.wording;
  const lastHolders = account.holders.slice(0, table.details.players.length);
  const finalRoles = lastHolders.map((holder) => ({
    event: 'final-role',
    actor: holder.seat,
    detail: roleWithMarks(terms, holder),
  }));
  const headline = { event: 'headline', detail: headlineText(terms, account.headline) };
  return [
    // Excel needs the mark to read UTF-8.
    stringify([], { ...CSV, header: true, bom: true }),
    ...(await mapEvents(table, account, (events) => stringify(events, CSV))),
    stringify(eventsOf(table, account, [...finalRoles, headline]), CSV),
  ].join('');
}

async function asJson(table: Table, account: Account): Promise<string> {
  const { game, details, statusAt } = table;
  const { terms } = game.wording;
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
    events: (await mapEvents(table, account, (events) => events)).flat(),
  };
  return `${JSON.stringify(record, null, 2)}\n`;
}
