import { stringify } from 'csv-stringify/sync';
import type { Fact } from '../engine/facts.ts';
import type { Seat } from '../engine/seats.ts';
import type { Ending } from './details.ts';
import type { Screen } from './screen.ts';
import type { Table } from './table.ts';

export type ExportFormat = 'csv' | 'json';

const COLUMNS = ['turn', 'event', 'actor_seat', 'actor', 'target_seat', 'target', 'detail'];

/** A finished game as a file. It has names and seat numbers from 1, and no Discord ids. */
export function exportGame(
  table: Table,
  ending: Ending,
  facts: readonly Fact[],
  format: ExportFormat,
): NonNullable<Screen['file']> {
  const endedAt = new Date(table.statusAt).toISOString();
  const write = format === 'csv' ? asCsv : asJson;
  return {
    name: `${table.game.id}-${endedAt.slice(0, 10)}.${format}`,
    content: write(table, ending, facts),
  };
}

/** The fact at `index`, with each seat under the name of whoever held it then. */
function eventOf({ details }: Table, fact: Omit<Fact, 'turn'> & { turn?: number }, index: number) {
  const holder = (seat: Seat): { name: string } | undefined =>
    details.formerPlayers.find((one) => one.seat === seat && index < one.factsBefore) ??
    details.players[seat];
  const number = (seat?: Seat): number | undefined => (seat === undefined ? undefined : seat + 1);
  const name = (seat?: Seat): string | undefined =>
    seat === undefined ? undefined : holder(seat)?.name;
  return {
    turn: fact.turn,
    event: fact.event,
    actor_seat: number(fact.actor),
    actor: name(fact.actor),
    target_seat: number(fact.target),
    target: name(fact.target),
    detail: fact.detail,
  };
}

/** In much of the world Excel splits at semicolons, so what follows one can start a cell. */
function defuseAfterSemicolons(text: string): string {
  return text.replace(/;(?=[\s"]*[=+\-@])/g, ";'");
}

function asCsv(table: Table, ending: Ending, facts: readonly Fact[]): string {
  const finalRoles = ending.secrets.roles.map(({ seat, role, marks }) => ({
    event: 'final-role',
    actor: seat,
    detail: [role, ...marks].join(', '),
  }));
  const rows = [...facts, ...finalRoles, { event: 'headline', detail: ending.headline }];
  return stringify(
    rows.map((fact, index) => eventOf(table, fact, index)),
    {
      header: true,
      columns: COLUMNS,
      // Excel needs the mark to read UTF-8, and runs a cell that starts like a formula.
      bom: true,
      escape_formulas: true,
      quoted_string: true,
      cast: { string: defuseAfterSemicolons },
      record_delimiter: 'windows',
    },
  );
}

function asJson(table: Table, ending: Ending, facts: readonly Fact[]): string {
  const { game, details, statusAt } = table;
  const players = details.players.map(({ name, practice = false, left = false }, seat) => {
    const { role, marks } = ending.secrets.roles.find((one) => one.seat === seat) ?? {};
    return { seat: seat + 1, name, role, marks, practice, left };
  });
  const record = {
    game: game.id,
    ended_at: new Date(statusAt).toISOString(),
    headline: ending.headline,
    settings: details.settings,
    players,
    former_players: details.formerPlayers.map(({ seat, name }) => ({ seat: seat + 1, name })),
    events: facts.map((fact, index) => eventOf(table, fact, index)),
  };
  return `${JSON.stringify(record, null, 2)}\n`;
}
