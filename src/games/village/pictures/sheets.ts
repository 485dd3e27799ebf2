import { MOST_APPENDED } from '../../../engine/contract/illustrator.ts';
import { evenParts } from '../../../engine/lists.ts';
import { at } from '../../../engine/seats.ts';
import { lastHolders } from './chronicle.ts';
import type { Chronicle, Life, Span, Timeline } from './sketch.ts';
import { columnStarts, MOST_COLUMNS, rowsThatFit } from './timeline.ts';

/** Cuts a timeline into pictures. If that makes too many, each column takes more turns. */
export function sheetsOf(chronicle: Chronicle): Timeline[] {
  const turns = Math.max(1, chronicle.turns);
  const rows = rowsThatFit(chronicle.lives);
  // Only scores of substitutes could make the rows alone too many.
  const lives =
    chronicle.lives.length > rows * MOST_APPENDED ? lastHolders(chronicle.lives) : chronicle.lives;
  for (let turnsPerColumn = 1; ; turnsPerColumn++) {
    const parts = spans(turns, turnsPerColumn).flatMap((span) =>
      evenParts(livesIn(span, lives, turns), rows).map((some) => ({ ...span, lives: some })),
    );
    if (parts.length > MOST_APPENDED) continue;
    return parts.map((part, index) => ({
      ...chronicle,
      ...part,
      kind: 'timeline',
      sheet: index + 1,
      sheets: parts.length,
    }));
  }
}

function spans(turns: number, turnsPerColumn: number): Span[] {
  const starts = columnStarts({ firstTurn: 1, lastTurn: turns, turnsPerColumn });
  return evenParts(starts, MOST_COLUMNS).map((some) => ({
    firstTurn: at(some, 0),
    lastTurn: Math.min(turns, at(some, 0) + some.length * turnsPerColumn - 1),
    turnsPerColumn,
  }));
}

/** Those in play during the span, with what befell them then. The last has whoever came after it. */
function livesIn({ firstTurn, lastTurn }: Span, lives: readonly Life[], turns: number): Life[] {
  const overlaps = (from: number, until: number | null): boolean =>
    (from <= lastTurn || lastTurn === turns) && (until === null || until >= firstTurn);
  return lives
    .filter(({ startedOn, endedOn }) => overlaps(startedOn, endedOn))
    .map((life) => ({
      ...life,
      marks: life.marks.filter(({ turn }) => turn >= firstTurn && turn <= lastTurn),
      spells: life.spells.filter(({ from, until }) => overlaps(from, until)),
    }));
}
