import { say } from '../../../engine/words/say.ts';
import { iconEntry, type LegendEntry } from './legend.ts';
import { type Life, MARKS, type Mark, type Spell } from './sketch.ts';
import { type Attributes, COLOURS, element } from './svg.ts';

export function markEntry(mark: Mark): LegendEntry {
  return iconEntry(mark, say(`village-key-${mark}`));
}

/** In the order of painting, the widest first. */
export const SPELLS: readonly { kind: Spell['kind']; style: Attributes }[] = [
  {
    kind: 'prison',
    style: { stroke: COLOURS.line, 'stroke-width': 11, 'stroke-dasharray': '1.2 2' },
  },
  { kind: 'drone', style: { stroke: COLOURS.green, 'stroke-width': 3 } },
  {
    kind: 'carrier',
    style: { stroke: COLOURS.violet, 'stroke-width': 2.2, 'stroke-dasharray': '3 2' },
  },
];

export function rule(x1: number, x2: number, y: number, style: Attributes): string {
  return x2 > x1 ? element('line', { x1, x2, y1: y, y2: y, ...style }) : '';
}

/** Explains only what these lives have in them. */
export function legendFor(lives: readonly Life[]): LegendEntry[] {
  const marks = new Set(lives.flatMap((life) => life.marks.map(({ mark }) => mark)));
  const spells = new Set(lives.flatMap((life) => life.spells.map(({ kind }) => kind)));
  return [
    ...MARKS.filter((mark) => marks.has(mark)).map(markEntry),
    ...SPELLS.filter(({ kind }) => spells.has(kind)).map(
      ({ kind, style }): LegendEntry => ({
        label: say(`village-key-${kind}`),
        sample: (x, y) => rule(x - 6, x + 6, y, style),
      }),
    ),
  ];
}
