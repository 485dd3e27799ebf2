import type { Lettering } from '../../../engine/contract/illustrator.ts';
import type { Seat } from '../../../engine/seats.ts';
import {
  type Changed,
  changedAt,
  condition,
  headcount,
  livingOf,
  type Suspect,
  suspectsAt,
} from './dawn-lists.ts';
import { icon } from './icons.ts';
import { iconEntry, legend, legendHeight } from './legend.ts';
import { nameplate, seatNumber } from './nameplate.ts';
import type { Glance, Tile } from './sketch.ts';
import {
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

const FULL_WIDTH = WIDTH - 2 * MARGIN;
const GAP = 2;
const ROW_HEIGHT = 22;
const BASELINE = 14.5;
const HEADING_HEIGHT = 20;
const NAME_LEFT = 23;
const NAME_SIZE = 13;
const WORDS_SIZE = 12;
const SEATS_ACROSS = 20;
const SEAT_PITCH = FULL_WIDTH / SEATS_ACROSS;
/** A lone suspicion should not look like a full bar. */
const SHORTEST_SCALE = 4;

/** Something drawn from its own top left. */
interface Block {
  readonly svg: string;
  readonly height: number;
}

/** What changed, who is suspected, and a small sign for every seat. */
export function drawGlance(glance: Glance, lettering: Lettering): string {
  const [changed, suspects] = [changedAt(glance), suspectsAt(glance)];
  const village = villageBlock(glance.tiles);
  const room = MOST_HEIGHT - BANNER_HEIGHT - village.height - 2 * HEADING_HEIGHT;
  const rows = Math.floor(room / ROW_HEIGHT);
  const keptForSuspects = Math.min(Math.ceil(suspects.length / 2), Math.floor(rows / 3));
  const changeRows = Math.min(changed.length, rows - keptForSuspects);
  const blocks = [
    heading(changed.length > 0 ? 'What changed' : 'Nobody came to any harm'),
    grid(changed, changeRows, 1, (one, width) => drawChanged(one, width, lettering)),
    heading(suspects.length > 0 ? 'Under suspicion' : 'Nobody is under suspicion'),
    suspectsBlock(suspects, rows - changeRows, lettering),
    village,
  ];

  let y = BANNER_HEIGHT;
  const drawn = blocks.map(({ svg, height }) => {
    y += height;
    return placed(0, y - height, svg);
  });
  return picture(`Dawn of turn ${glance.turn}`, livingOf(glance.tiles), Math.ceil(y), drawn);
}

function heading(words: string): Block {
  const style = { 'font-weight': 'bold', fill: COLOURS.gold };
  return { svg: text(words, MARGIN, 14, WORDS_SIZE, style), height: HEADING_HEIGHT };
}

/** If there are too many, the last cell counts the rest. The report above names them all. */
function grid<Item>(
  items: readonly Item[],
  rows: number,
  columns: number,
  draw: (item: Item, width: number) => string,
): Block {
  const pitch = (FULL_WIDTH + GAP) / columns;
  const shown = items.length > rows * columns ? items.slice(0, rows * columns - 1) : items;
  const cells = shown.map((item) => draw(item, pitch - GAP));
  if (shown.length < items.length) {
    const words = `and ${items.length - shown.length} more`;
    cells.push(text(words, NAME_LEFT, BASELINE, WORDS_SIZE, { fill: COLOURS.faint }));
  }
  const drawn = cells.map((cell, index) =>
    placed(MARGIN + (index % columns) * pitch, Math.floor(index / columns) * ROW_HEIGHT, cell),
  );
  return { svg: drawn.join(''), height: Math.ceil(cells.length / columns) * ROW_HEIGHT };
}

function bar(width: number, fill: string): string {
  return box(0, 0, width, ROW_HEIGHT - GAP, { rx: 4, fill });
}

function seatAndName(seat: Seat, right: number, size: number, lettering: Lettering): string {
  const place = { x: NAME_LEFT, y: BASELINE, size, room: right - NAME_LEFT, fill: COLOURS.ink };
  return seatNumber(seat, NAME_LEFT - 5, BASELINE) + nameplate(lettering, seat, place);
}

function drawChanged(changed: Changed, width: number, lettering: Lettering): string {
  const wordsEnd = width - 25;
  const nameEnd = wordsEnd - lettering.width(changed.words) * WORDS_SIZE - 8;
  return [
    bar(width, COLOURS.panel),
    seatAndName(changed.seat, nameEnd, NAME_SIZE, lettering),
    text(changed.words, wordsEnd, BASELINE, WORDS_SIZE, {
      'text-anchor': 'end',
      fill: COLOURS.steel,
    }),
    icon(changed.icon, width - 12, (ROW_HEIGHT - GAP) / 2, 15),
  ].join('');
}

function suspectsBlock(suspects: readonly Suspect[], rows: number, lettering: Lettering): Block {
  const scale = Math.max(SHORTEST_SCALE, ...suspects.map(({ count }) => count));
  const columns = suspects.length > rows ? 2 : 1;
  const size = columns === 1 ? NAME_SIZE : SMALLEST_TEXT;
  return grid(suspects, rows, columns, ({ seat, count }, width) => {
    const times = `×${count}`;
    return [
      bar(width, COLOURS.panel),
      bar((width * count) / scale, COLOURS.rust),
      seatAndName(seat, width - 7 - lettering.width(times) * size, size, lettering),
      text(times, width - 4, BASELINE, size, { 'text-anchor': 'end', fill: COLOURS.gold }),
    ].join('');
  });
}

function villageBlock(tiles: readonly Tile[]): Block {
  const top = 8;
  const signs = tiles.map((tile, seat) =>
    icon(
      condition(tile).icon,
      MARGIN + ((seat % SEATS_ACROSS) + 0.5) * SEAT_PITCH,
      top + (Math.floor(seat / SEATS_ACROSS) + 0.5) * SEAT_PITCH,
      SEAT_PITCH - 3,
    ),
  );
  const bottom = top + Math.ceil(tiles.length / SEATS_ACROSS) * SEAT_PITCH;
  const key = headcount(tiles).map((caption) => iconEntry(caption.icon, caption.words));
  return { svg: signs.join('') + legend(key, bottom), height: bottom + legendHeight(key) };
}
