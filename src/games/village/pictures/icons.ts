import type { Mark } from './sketch.ts';
import { type Attributes, COLOURS, element } from './svg.ts';

export type Icon = Mark | 'house' | 'grave';

/** A path on a grid of 24 by 24. With a `stroke` width it is drawn as lines, otherwise filled. */
interface Shape {
  readonly colour: string;
  readonly path: string;
  readonly stroke?: number;
}

const GRID = 24;

/** No two share an outline, so they can be told apart without their colours. */
const SHAPES: Record<Icon, Shape> = {
  house: { colour: COLOURS.gold, path: 'M12 2 23 12h-3v10h-5v-7H9v7H4V12H1z' },
  grave: {
    colour: COLOURS.faint,
    path: 'M5 20V9a7 7 0 0 1 14 0v11h3v3H2v-3zM8 9v2h8V9zm0 4v2h8v-2z',
  },
  attacked: { colour: COLOURS.orange, stroke: 2.8, path: 'M9 3 3 17M15 3 8 21M21 6l-6 15' },
  dosed: { colour: COLOURS.blue, path: 'M9 2h6v7h7v6h-7v7H9v-7H2V9h7z' },
  injured: { colour: COLOURS.red, path: 'M12 1c3 5 8 9.5 8 14a8 8 0 0 1-16 0c0-4.5 5-9 8-14z' },
  killed: { colour: COLOURS.red, stroke: 5, path: 'M4 4l16 16M20 4 4 20' },
  shot: { colour: COLOURS.red, stroke: 3.2, path: 'M3 21 21 3M11 3h10v10M3 15h6v6' },
  executed: {
    colour: COLOURS.ink,
    path: 'M5 1h3v3h3c3 0 6-1 9-3 3 5 3 11 0 16-3-4-6-6-9-6H8v12H5V11H2V4h3z',
  },
  infected: { colour: COLOURS.violet, path: 'M12 1l10 11-10 11L2 12z' },
  blessed: { colour: COLOURS.gold, path: 'M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3z' },
  risen: {
    colour: COLOURS.green,
    path: 'M6 23v-5a10 10 0 1 1 12 0v5h-2.5v-3h-2v3h-3v-3h-2v3zM8 8a2.7 2.7 0 1 0 .01 0zm8 0a2.7 2.7 0 1 0 .01 0z',
  },
  arrested: { colour: COLOURS.steel, stroke: 2.4, path: 'M3 3h18v18H3zM9 3v18M15 3v18' },
  freed: {
    colour: COLOURS.steel,
    stroke: 3,
    path: 'M6.5 7.5a4.5 4.5 0 1 0 .01 0M11 12h11v5M17 12v4',
  },
  elected: { colour: COLOURS.gold, path: 'M3 21 1 5l6.5 6L12 2l4.5 9L23 5l-2 16z' },
  retired: { colour: COLOURS.faint, stroke: 2.8, path: 'M11 3H3v18h8M9 12h13M17 7l5 5-5 5' },
  replaced: { colour: COLOURS.ink, stroke: 2.8, path: 'M3 4h11v17M7 14l7 7 7-7' },
};

/** Centred on `x` and `y`. */
export function icon(name: Icon, x: number, y: number, size: number): string {
  const { colour, path, stroke } = SHAPES[name];
  const paint: Attributes = stroke
    ? {
        fill: 'none',
        stroke: colour,
        'stroke-width': stroke,
        'stroke-linecap': 'round',
        'stroke-linejoin': 'round',
      }
    : { fill: colour, 'fill-rule': 'evenodd' };
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / GRID})`;
  return element('path', { d: path, transform, ...paint });
}
