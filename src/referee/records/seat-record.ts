import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { type Move, moveSchema } from '../../engine/contract/choices.ts';
import type { MoveRecord } from '../../engine/contract/game.ts';
import type { TableInfo } from '../../engine/contract/table-info.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { escapeMarkdown, timestamp } from '../../engine/text/text.ts';
import type { Phrase } from '../../engine/words/say.ts';
import { say } from '../../engine/words/say.ts';
import type { JournalRow } from '../../store/journal.ts';
import type { StoreReader } from '../../store/store.ts';
import { infoOf, numberedTurn, stepOf, type Table } from '../table/table.ts';

// A seat's record is made of its own inputs alone, so it tells its holder nothing new.

const entrySchema = z.object({
  inputs: z.array(z.object({ type: z.string(), move: moveSchema.optional() })),
  held: z.array(moveSchema),
});

const OTHER_ENTRIES: Readonly<Record<string, Phrase>> = {
  leave: () => say('record-left'),
  'take-seat': () => say('record-seat-taken'),
};

/** Nobody pages further into one turn, and a forged control must not load a whole journal. */
const FURTHEST_SKIP = 2000;

/** A page begins in this step, after its `skip` latest entries. */
export interface RecordPlace {
  readonly step: number;
  readonly skip: number;
}

export interface RecordWish {
  readonly seat: Seat;
  /** Selects one holder's entries: the seat's count of handovers for each time that this person held it. */
  readonly handovers: readonly number[];
  readonly place?: RecordPlace;
  readonly mostLines: number;
}

export interface RecordPage {
  readonly lines: readonly string[];
  readonly older: RecordPlace | null;
}

function read({ entry }: JournalRow): z.infer<typeof entrySchema> {
  return entrySchema.parse(JSON.parse(entry));
}

/** A pick names whoever held the seat in its step, and not a later substitute. */
function infoAt(table: Table, step: number): TableInfo {
  const info = infoOf(table);
  const name = (seat: Seat): string => {
    const former = table.details.formerPlayers.find((one) => one.seat === seat && one.step > step);
    return former ? escapeMarkdown(former.name) : info.name(seat);
  };
  return { ...info, name };
}

/** Newest first: each turn with what counted, and below that all that was saved in it. */
export function recordPage(
  { journal }: Pick<StoreReader, 'journal'>,
  table: Table,
  record: MoveRecord<unknown>,
  { seat, handovers, place: wanted, mostLines }: RecordWish,
): RecordPage {
  const current = stepOf(table);
  const stints = table.details.formerPlayers.filter((former) => former.seat === seat);
  const replaced = stints[Math.max(...handovers)];
  const latest = replaced?.step || current;
  const place = wanted ?? { step: latest, skip: 0 };
  const of = { gameId: table.id, seat, handovers, step: Math.min(place.step, latest) };
  const rows = journal.recordOf(of, Math.min(place.skip, FURTHEST_SKIP) + mostLines + 1);
  // Only for a seat's first holder, if a person, is a turn before the first entry known to have been
  // missed. Anybody else's record starts at their first entry.
  const isFirstPerson =
    handovers.includes(0) && !(stints[0] ?? at(table.details.players, seat)).practice;
  const earliest = Math.min(
    latest,
    rows.at(-1)?.step ?? latest,
    isFirstPerson ? (table.details.play.recordedFrom ?? latest) : latest,
  );
  const lines: string[] = [];
  for (let { step } = of, { skip } = place; step >= earliest; step--, skip = 0) {
    if (lines.length >= mostLines - 1) return { lines, older: { step, skip } };
    const ofStep = rows.filter((row) => row.step === step);
    const [last] = ofStep;
    // A game's last dawn clears the cards without moving the step, so a finished game's picks come from the journal.
    const isOpenTurn = step === current && table.status !== 'finished';
    const held =
      isOpenTurn && !replaced ? record.held(table.state, seat) : last ? read(last).held : [];
    lines.push(heading(table, record, step, held));

    let stillStanding = held;
    for (const [index, row] of ofStep.entries()) {
      if (lines.length >= mostLines) return { lines, older: { step, skip: index } };
      const input = read(row).inputs.find(({ type }) => type in OTHER_ENTRIES || type === 'move');
      const standing = stillStanding.find((move) => isDeepStrictEqual(move, input?.move));
      stillStanding = stillStanding.filter((move) => move !== standing);
      if (index < skip) continue;
      const move = input?.move && record.describe(input.move, infoAt(table, step));
      const what = move
        ? standing
          ? move
          : say('record-replaced', { move })
        : OTHER_ENTRIES[input?.type ?? '']?.();
      lines.push(`-# ${timestamp(row.at, 'd')} ${timestamp(row.at, 'T')} · ${what}`);
    }
  }
  return { lines, older: null };
}

function heading(
  table: Table,
  record: MoveRecord<unknown>,
  step: number,
  held: readonly Move[],
): string {
  const moves =
    held.length > 0 ? record.describeHeld(held, infoAt(table, step)) : say('record-nothing');
  const turn = numberedTurn(table, step);
  if (step < stepOf(table)) return say('record-counted', { turn, moves });
  return table.status === 'running'
    ? say('record-so-far', { turn, moves })
    : say('record-at-end', { turn, moves });
}
