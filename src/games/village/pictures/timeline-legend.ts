import { iconEntry, type LegendEntry } from './legend.ts';
import { type Life, MARKS, type Mark, type Spell } from './sketch.ts';
import { type Attributes, COLOURS, element } from './svg.ts';

export const MARK_LABELS: Record<Mark, string> = {
  attacked: 'attacked',
  dosed: 'medicine',
  injured: 'injured',
  killed: 'killed',
  shot: 'Hunter’s kill',
  executed: 'executed',
  infected: 'infected',
  blessed: 'blessed',
  risen: 'rose again',
  arrested: 'arrested',
  freed: 'freed',
  elected: 'elected',
  retired: 'retired',
  replaced: 'replaced',
};

/** In the order of painting, the widest first. */
export const SPELLS: readonly { kind: Spell['kind']; label: string; style: Attributes }[] = [
  {
    kind: 'prison',
    label: 'in prison',
    style: { stroke: COLOURS.line, 'stroke-width': 11, 'stroke-dasharray': '1.2 2' },
  },
  { kind: 'drone', label: 'a Drone', style: { stroke: COLOURS.green, 'stroke-width': 3 } },
  {
    kind: 'carrier',
    label: 'a carrier',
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
    ...MARKS.filter((mark) => marks.has(mark)).map((mark) => iconEntry(mark, MARK_LABELS[mark])),
    ...SPELLS.filter(({ kind }) => spells.has(kind)).map(
      ({ label, style }): LegendEntry => ({
        label,
        sample: (x, y) => rule(x - 6, x + 6, y, style),
      }),
    ),
  ];
}
