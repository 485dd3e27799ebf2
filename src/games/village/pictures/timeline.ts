import type { Lettering } from '../../../engine/illustrator.ts';
import { headlineText, roleName } from '../../../engine/terms.ts';
import { counted } from '../../../engine/text.ts';
import { terms } from '../wording/terms.ts';
import { icon } from './icons.ts';
import { type LegendEntry, legend } from './legend.ts';
import { nameplate } from './nameplate.ts';
import { type Life, MARKS, type Mark, type Spell, type Timeline } from './sketch.ts';
import {
  type Attributes,
  BANNER_HEIGHT,
  box,
  COLOURS,
  element,
  MARGIN,
  picture,
  text,
  WIDTH,
} from './svg.ts';

const NAME_LEFT = MARGIN + 44;
const GRID_LEFT = 310;
const GRID_WIDTH = WIDTH - MARGIN - GRID_LEFT;
const ROW_HEIGHT = 52;
const HEADER_HEIGHT = 42;
const MOST_COLUMNS = 20;
const MOST_PANELS = 3;
const LARGEST_MARK = 28;

const MARK_LABELS: Record<Mark, string> = {
  attacked: 'attacked in vain',
  dosed: 'given medicine',
  injured: 'injured',
  killed: 'killed by Werewolves',
  shot: 'killed by the Hunter',
  executed: 'executed',
  infected: 'infected',
  blessed: 'blessed',
  risen: 'rose as a Drone',
  arrested: 'arrested',
  freed: 'freed',
  elected: 'elected Mayor',
  retired: 'retired',
  replaced: 'replaced by a substitute',
};

const LIFELINE: Attributes = { stroke: COLOURS.line, 'stroke-width': 2 };

/** In the order of painting, the widest first. */
const SPELLS: readonly { kind: Spell['kind']; label: string; style: Attributes }[] = [
  {
    kind: 'prison',
    label: 'in prison',
    style: { stroke: COLOURS.line, 'stroke-width': 26, 'stroke-dasharray': '3 5' },
  },
  { kind: 'drone', label: 'a Drone', style: { stroke: COLOURS.green, 'stroke-width': 7 } },
  {
    kind: 'carrier',
    label: 'a carrier',
    style: { stroke: COLOURS.violet, 'stroke-width': 5, 'stroke-dasharray': '7 5' },
  },
];

/** A run of turns that fits across the picture. */
interface Panel {
  readonly firstTurn: number;
  readonly lastTurn: number;
  readonly turnsPerColumn: number;
  readonly columnWidth: number;
}

export function drawTimeline(timeline: Timeline, lettering: Lettering): string {
  const drawn: string[] = [];
  let y = BANNER_HEIGHT - 6;
  for (const panel of panels(timeline.turns)) {
    drawn.push(header(panel, y));
    y += HEADER_HEIGHT;
    const inPlay = timeline.lives.filter(
      ({ startedOn, endedOn }) =>
        startedOn <= panel.lastTurn + 1 && (endedOn === null || endedOn >= panel.firstTurn),
    );
    inPlay.forEach((life, row) => {
      const background = row % 2 === 0 ? COLOURS.panel : COLOURS.stripe;
      const content = drawLife(life, lettering, panel, background);
      drawn.push(element('g', { transform: `translate(0 ${y})` }, ...content));
      y += ROW_HEIGHT;
    });
    y += 16;
  }
  const key = legend(legendFor(timeline), y, lettering);
  const subtitle = `What really happened, over ${counted(timeline.turns, 'turn')}`;
  const title = headlineText(terms, timeline.headline);
  return picture(title, subtitle, key.bottom + 16, [...drawn, key.svg]);
}

/** A long game continues in further panels, and a very long one puts several turns in a column. */
function panels(dawns: number): Panel[] {
  const turns = Math.max(1, dawns);
  const turnsPerColumn = Math.ceil(turns / (MOST_COLUMNS * MOST_PANELS));
  const allColumns = Math.ceil(turns / turnsPerColumn);
  const count = Math.ceil(allColumns / MOST_COLUMNS);
  const columns = Math.ceil(allColumns / count);
  const span = columns * turnsPerColumn;
  return Array.from({ length: count }, (_, index) => ({
    firstTurn: index * span + 1,
    lastTurn: Math.min(turns, (index + 1) * span),
    turnsPerColumn,
    columnWidth: GRID_WIDTH / columns,
  }));
}

/** The middle of a turn's column, or the panel's edge for a turn outside it. */
function xOf(turn: number, { firstTurn, lastTurn, turnsPerColumn, columnWidth }: Panel): number {
  if (turn < firstTurn) return GRID_LEFT;
  const column = Math.floor((Math.min(turn, lastTurn) - firstTurn) / turnsPerColumn);
  return GRID_LEFT + (column + (turn > lastTurn ? 1 : 0.5)) * columnWidth;
}

function columnStarts({ firstTurn, lastTurn, turnsPerColumn }: Panel): number[] {
  const starts: number[] = [];
  for (let turn = firstTurn; turn <= lastTurn; turn += turnsPerColumn) starts.push(turn);
  return starts;
}

function header(panel: Panel, top: number): string {
  const { turnsPerColumn, lastTurn } = panel;
  const y = top + 30;
  const size = lastTurn < 100 ? 20 : 15;
  const title = turnsPerColumn === 1 ? 'Turn' : `${turnsPerColumn} turns from`;
  return [
    text(title, GRID_LEFT - 10, y, 20, { 'text-anchor': 'end', fill: COLOURS.faint }),
    ...columnStarts(panel).map((turn) =>
      text(String(turn), xOf(turn, panel), y, size, { 'text-anchor': 'middle' }),
    ),
  ].join('');
}

function drawLife(life: Life, lettering: Lettering, panel: Panel, background: string): string[] {
  const middle = ROW_HEIGHT / 2;
  const stretch = (from: number, until: number | null, style: Attributes): string =>
    rule(xOf(from, panel), xOf(until ?? Number.POSITIVE_INFINITY, panel), middle, style);
  const spells = SPELLS.flatMap(({ kind, style }) =>
    life.spells
      .filter((spell) => spell.kind === kind)
      .map(({ from, until }) => stretch(from, until, style)),
  );
  const starts = columnStarts(panel);
  return [
    box(MARGIN, 0, WIDTH - 2 * MARGIN, ROW_HEIGHT, { fill: background }),
    ...starts.map((turn) =>
      box(xOf(turn, panel) - panel.columnWidth / 2, 0, 1, ROW_HEIGHT, { fill: COLOURS.night }),
    ),
    text(String(life.seat + 1), NAME_LEFT - 10, 33, 20, {
      'text-anchor': 'end',
      fill: COLOURS.faint,
    }),
    nameplate(lettering, life.holder, {
      x: NAME_LEFT,
      y: 23,
      size: 23,
      room: GRID_LEFT - NAME_LEFT - 8,
      fill: COLOURS.ink,
    }),
    text(roleName(terms, life), NAME_LEFT, 47, 17, { fill: roleColour(life.role) }),
    stretch(life.startedOn, life.endedOn, LIFELINE),
    ...spells,
    ...starts.map((turn) =>
      drawMarks(
        marksIn(life, turn, panel.turnsPerColumn),
        xOf(turn, panel),
        panel.columnWidth,
        background,
      ),
    ),
  ];
}

function roleColour(role: string): string {
  if (role === 'werewolf') return COLOURS.orange;
  return role === 'noble' || role === 'drone' ? COLOURS.green : COLOURS.faint;
}

/** An attack that drew blood is shown by its wound alone. */
function marksIn({ marks }: Life, firstTurn: number, turns: number): Mark[] {
  const present = new Set(
    marks
      .filter(({ turn }) => turn >= firstTurn && turn < firstTurn + turns)
      .map(({ mark }) => mark),
  );
  if (present.has('injured') || present.has('killed')) present.delete('attacked');
  return MARKS.filter((mark) => present.has(mark));
}

/** Packs a cell's marks into whichever number of lines lets them be largest. */
function drawMarks(marks: readonly Mark[], x: number, width: number, background: string): string {
  if (marks.length === 0) return '';
  const layouts = [1, 2, 3].map((lines) => {
    const across = Math.ceil(marks.length / lines);
    const pitch = Math.min(LARGEST_MARK + 2, (width - 2) / across, (ROW_HEIGHT - 4) / lines);
    return { across, pitch };
  });
  const { across, pitch } = layouts.reduce((best, next) => (next.pitch > best.pitch ? next : best));
  const lines = Math.ceil(marks.length / across);
  const icons = marks.map((mark, index) => {
    const line = Math.floor(index / across);
    const inLine = Math.min(across, marks.length - line * across);
    const centreX = x + ((index % across) - (inLine - 1) / 2) * pitch;
    const centreY = ROW_HEIGHT / 2 + (line - (lines - 1) / 2) * pitch;
    return icon(mark, centreX, centreY, pitch - 2);
  });
  const clearing = box(x - (across * pitch) / 2, 0, across * pitch, ROW_HEIGHT, {
    fill: background,
  });
  return clearing + icons.join('');
}

function rule(x1: number, x2: number, y: number, style: Attributes): string {
  return x2 > x1 ? element('line', { x1, x2, y1: y, y2: y, ...style }) : '';
}

/** Explains only what this game's picture has in it. */
function legendFor({ lives }: Timeline): LegendEntry[] {
  const marks = new Set(lives.flatMap((life) => life.marks.map(({ mark }) => mark)));
  const spells = new Set(lives.flatMap((life) => life.spells.map(({ kind }) => kind)));
  const lines = [
    { label: 'living', style: LIFELINE },
    ...SPELLS.filter(({ kind }) => spells.has(kind)),
  ];
  return [
    ...MARKS.filter((mark) => marks.has(mark)).map(
      (mark): LegendEntry => ({ label: MARK_LABELS[mark], sample: (x, y) => icon(mark, x, y, 26) }),
    ),
    ...lines.map(
      ({ label, style }): LegendEntry => ({
        label,
        sample: (x, y) => rule(x - 16, x + 16, y, style),
      }),
    ),
  ];
}
