import type { Lettering } from '../../../engine/contract/illustrator.ts';
import { headlineText, roleName } from '../../../engine/contract/terms.ts';
import { say } from '../../../engine/words/say.ts';
import { sideOfRole } from '../cast/roles.ts';
import { terms } from '../wording/terms.ts';
import { icon } from './icons.ts';
import { legend, legendHeight } from './legend.ts';
import { nameplate, seatNumber } from './nameplate.ts';
import { SIDE_COLOURS } from './sides.ts';
import { type Life, MARKS, type Mark, type Span, type Timeline } from './sketch.ts';
import {
  type Attributes,
  BANNER_HEIGHT,
  box,
  COLOURS,
  MARGIN,
  MOST_HEIGHT,
  picture,
  placed,
  SMALLEST_TEXT,
  text,
  WIDTH,
} from './svg.ts';
import { legendFor, rule, SPELLS } from './timeline-legend.ts';

export const MOST_COLUMNS = 15;
const NAME_LEFT = 21;
const GRID_RIGHT = WIDTH - MARGIN;
/** Names get the room that a short game's columns do not need. */
const GRID_LEFT = { least: 108, most: 160 };
const ROOMY_COLUMN = 22;
const ROWS_TOP = BANNER_HEIGHT + 13;
const ROW_HEIGHT = 26;
const LARGEST_MARK = 15;
const SMALLEST_MARK = 8;

const LIFELINE: Attributes = { stroke: COLOURS.line, 'stroke-width': 1 };

/** What a crowded cell gives up, from the first. A line shows an infection or an arrest too. */
const SPARE_MARKS: readonly Mark[] = [
  'attacked',
  'dosed',
  'blessed',
  'freed',
  'arrested',
  'infected',
  'injured',
  'elected',
];

interface Grid extends Span {
  readonly left: number;
  readonly columnWidth: number;
  /** The first turn of each column. */
  readonly starts: readonly number[];
}

/** How many of these lives one picture holds, whichever they are. */
export function rowsThatFit(lives: readonly Life[]): number {
  return Math.floor((MOST_HEIGHT - ROWS_TOP - legendHeight(legendFor(lives))) / ROW_HEIGHT);
}

export function drawTimeline(timeline: Timeline, lettering: Lettering): string {
  const { lives, headline, turns, sheet, sheets } = timeline;
  const grid = gridOf(timeline);
  const rows = lives.map((life, row) => {
    const background = row % 2 === 0 ? COLOURS.panel : COLOURS.stripe;
    return placed(0, ROWS_TOP + row * ROW_HEIGHT, ...drawLife(life, lettering, grid, background));
  });
  const bottom = ROWS_TOP + lives.length * ROW_HEIGHT;
  const key = legendFor(lives);
  const [title, subtitle] =
    sheets === 1
      ? [headlineText(terms(), headline), say('village-picture-timeline', { count: turns })]
      : [turnsOf(timeline), say('village-picture-sheet', { seats: seatsOf(lives), sheet, sheets })];
  const body = [header(grid, lettering), ...rows, legend(key, bottom)];
  return picture(title, subtitle, bottom + legendHeight(key), body);
}

export function turnsOf({ firstTurn, lastTurn }: Span): string {
  return firstTurn === lastTurn
    ? say('village-picture-turn', { turn: firstTurn })
    : say('village-picture-turns', { first: firstTurn, last: lastTurn });
}

function seatsOf(lives: readonly Life[]): string {
  const numbers = lives.map(({ seat }) => seat + 1);
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  return first === last
    ? say('stand-in-seat', { number: first })
    : say('village-picture-seats', { first, last });
}

export function columnStarts({ firstTurn, lastTurn, turnsPerColumn }: Span): number[] {
  const starts: number[] = [];
  for (let turn = firstTurn; turn <= lastTurn; turn += turnsPerColumn) starts.push(turn);
  return starts;
}

function gridOf(span: Span): Grid {
  const starts = columnStarts(span);
  const roomy = GRID_RIGHT - starts.length * ROOMY_COLUMN;
  const left = Math.max(GRID_LEFT.least, Math.min(GRID_LEFT.most, roomy));
  const columnWidth = (GRID_RIGHT - left) / starts.length;
  return { ...span, left, columnWidth, starts };
}

/** The middle of a turn's column, or the grid's edge for a turn outside it. */
function xOf(turn: number, grid: Grid): number {
  if (turn < grid.firstTurn) return grid.left;
  if (turn > grid.lastTurn) return GRID_RIGHT;
  const column = Math.floor((turn - grid.firstTurn) / grid.turnsPerColumn);
  return grid.left + (column + 0.5) * grid.columnWidth;
}

/** Where numbers would touch, only every second or third column has one. */
function header(grid: Grid, lettering: Lettering): string {
  const { turnsPerColumn, lastTurn, columnWidth, starts } = grid;
  const y = ROWS_TOP - 4;
  const every = Math.ceil((lettering.width(String(lastTurn)) * SMALLEST_TEXT + 4) / columnWidth);
  const title =
    turnsPerColumn === 1 ? say('turn') : say('village-picture-columns', { count: turnsPerColumn });
  return [
    text(title, grid.left - 10, y, SMALLEST_TEXT, { 'text-anchor': 'end', fill: COLOURS.faint }),
    ...starts
      .filter((_, column) => column % every === 0)
      .map((turn) =>
        text(String(turn), xOf(turn, grid), y, SMALLEST_TEXT, { 'text-anchor': 'middle' }),
      ),
  ].join('');
}

function drawLife(life: Life, lettering: Lettering, grid: Grid, background: string): string[] {
  const stretch = (from: number, until: number | null, style: Attributes): string =>
    rule(xOf(from, grid), xOf(until ?? Number.POSITIVE_INFINITY, grid), ROW_HEIGHT / 2, style);
  const spells = SPELLS.flatMap(({ kind, style }) =>
    life.spells
      .filter((spell) => spell.kind === kind)
      .map(({ from, until }) => stretch(from, until, style)),
  );
  // The row itself shows when somebody became a Drone.
  const dealt = life.was ?? life.role;
  return [
    box(0, 0, WIDTH, ROW_HEIGHT, { fill: background }),
    ...grid.starts.map((turn) =>
      box(xOf(turn, grid) - grid.columnWidth / 2, 0, 0.5, ROW_HEIGHT, { fill: COLOURS.night }),
    ),
    seatNumber(life.seat, NAME_LEFT - 4, 11),
    nameplate(lettering, life.holder, {
      x: NAME_LEFT,
      y: 11,
      size: SMALLEST_TEXT,
      room: grid.left - NAME_LEFT - 2,
      fill: COLOURS.ink,
    }),
    text(roleName(terms(), { role: dealt }), NAME_LEFT, 23, SMALLEST_TEXT, {
      fill: SIDE_COLOURS[sideOfRole(dealt)],
    }),
    stretch(life.startedOn, life.endedOn, LIFELINE),
    ...spells,
    ...grid.starts.map((turn) =>
      drawMarks(marksIn(life, turn, grid), xOf(turn, grid), grid.columnWidth, background),
    ),
  ];
}

/** An attack that drew blood is shown by its wound alone. */
function marksIn({ marks }: Life, firstTurn: number, grid: Grid): Mark[] {
  const present = new Set(
    marks
      .filter(({ turn }) => turn >= firstTurn && turn < firstTurn + grid.turnsPerColumn)
      .map(({ mark }) => mark),
  );
  if (present.has('injured') || present.has('killed')) present.delete('attacked');
  const most =
    Math.floor(grid.columnWidth / SMALLEST_MARK) * Math.floor(ROW_HEIGHT / SMALLEST_MARK);
  for (const spare of SPARE_MARKS) if (present.size > most) present.delete(spare);
  return MARKS.filter((mark) => present.has(mark));
}

/** Packs a cell's marks into whichever number of lines lets them be largest. */
function drawMarks(marks: readonly Mark[], x: number, width: number, background: string): string {
  if (marks.length === 0) return '';
  const layouts = [1, 2, 3].map((lines) => {
    const across = Math.ceil(marks.length / lines);
    return { across, pitch: Math.min(LARGEST_MARK, width / across, ROW_HEIGHT / lines) };
  });
  const { across, pitch } = layouts.reduce((best, next) => (next.pitch > best.pitch ? next : best));
  const lines = Math.ceil(marks.length / across);
  const icons = marks.map((mark, index) => {
    const line = Math.floor(index / across);
    const inLine = Math.min(across, marks.length - line * across);
    const centreX = x + ((index % across) - (inLine - 1) / 2) * pitch;
    const centreY = ROW_HEIGHT / 2 + (line - (lines - 1) / 2) * pitch;
    return icon(mark, centreX, centreY, pitch - 1);
  });
  const cleared = across * pitch - 1;
  return box(x - cleared / 2, 0, cleared, ROW_HEIGHT, { fill: background }) + icons.join('');
}
