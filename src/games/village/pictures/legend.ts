import type { Lettering } from '../../../engine/illustrator.ts';
import { COLOURS, MARGIN, text, WIDTH } from './svg.ts';

export interface LegendEntry {
  readonly label: string;
  /** Draws a sample about 34 wide, centred on `x` and `y`. */
  sample(x: number, y: number): string;
}

const SIZE = 22;
const SAMPLE_ROOM = 42;
const GAP = 22;
const LINE_HEIGHT = 42;

/** Flows the entries into as many lines as they need. */
export function legend(
  entries: readonly LegendEntry[],
  top: number,
  lettering: Lettering,
): { svg: string; bottom: number } {
  const drawn: string[] = [];
  let x = MARGIN;
  let y = top + LINE_HEIGHT / 2;
  for (const { label, sample } of entries) {
    const width = SAMPLE_ROOM + lettering.width(label) * SIZE;
    if (x + width > WIDTH - MARGIN) {
      x = MARGIN;
      y += LINE_HEIGHT;
    }
    drawn.push(
      sample(x + 17, y),
      text(label, x + SAMPLE_ROOM, y + 8, SIZE, { fill: COLOURS.faint }),
    );
    x += width + GAP;
  }
  return { svg: drawn.join(''), bottom: y + LINE_HEIGHT / 2 };
}
