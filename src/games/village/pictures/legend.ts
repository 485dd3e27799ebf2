import { type Icon, icon } from './icons.ts';
import { COLOURS, MARGIN, SMALLEST_TEXT, text, WIDTH } from './svg.ts';

export interface LegendEntry {
  /** About twelve letters fit. */
  readonly label: string;
  /** Draws a sample about 12 wide, centred on `x` and `y`. */
  sample(x: number, y: number): string;
}

const COLUMNS = 3;
const COLUMN_WIDTH = (WIDTH - 2 * MARGIN) / COLUMNS;
const LINE_HEIGHT = 14;
const PADDING = 4;

export function iconEntry(name: Icon, label: string): LegendEntry {
  return { label, sample: (x, y) => icon(name, x, y, 11) };
}

/** It needs no font, so a timeline can be cut into sheets before any is loaded. */
export function legendHeight(entries: readonly LegendEntry[]): number {
  return Math.ceil(entries.length / COLUMNS) * LINE_HEIGHT + 2 * PADDING;
}

export function legend(entries: readonly LegendEntry[], top: number): string {
  const drawn = entries.map(({ label, sample }, index) => {
    const x = MARGIN + (index % COLUMNS) * COLUMN_WIDTH;
    const y = top + PADDING + (Math.floor(index / COLUMNS) + 0.5) * LINE_HEIGHT;
    return sample(x + 7, y) + text(label, x + 17, y + 4, SMALLEST_TEXT, { fill: COLOURS.faint });
  });
  return drawn.join('');
}
