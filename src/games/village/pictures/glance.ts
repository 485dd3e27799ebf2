import type { Lettering } from '../../../engine/contract/illustrator.ts';
import type { Seat } from '../../../engine/seats.ts';
import { say } from '../../../engine/words/say.ts';
import { isLiving } from '../state.ts';
import { headcount, iconOf, livingOf } from './dawn-lists.ts';
import { icon } from './icons.ts';
import { iconEntry, legend, legendHeight } from './legend.ts';
import { nameplate } from './nameplate.ts';
import type { Glance, Tile } from './sketch.ts';
import {
  BANNER_HEIGHT,
  box,
  COLOURS,
  MARGIN,
  picture,
  placed,
  SMALLEST_TEXT,
  WIDTH,
} from './svg.ts';

const GAP = 2;
const COLUMNS = 3;
const TILE_WIDTH = (WIDTH - 2 * MARGIN + GAP) / COLUMNS - GAP;
const TILE_HEIGHT = 20;
const NAME_LEFT = 18;
/** A lone suspicion should not look like a full bar. */
const SHORTEST_SCALE = 4;

/** Every player keeps their place from dawn to dawn, with a sign for how they are and a bar for suspicion. */
export function drawGlance({ tiles }: Glance, lettering: Lettering): string {
  const scale = Math.max(SHORTEST_SCALE, ...tiles.map(({ suspectedBy }) => suspectedBy));
  const drawn = tiles.map((tile, seat) =>
    placed(
      MARGIN + (seat % COLUMNS) * (TILE_WIDTH + GAP),
      BANNER_HEIGHT + Math.floor(seat / COLUMNS) * (TILE_HEIGHT + GAP),
      ...drawTile(tile, seat, tile.suspectedBy / scale, lettering),
    ),
  );
  const bottom = BANNER_HEIGHT + Math.ceil(tiles.length / COLUMNS) * (TILE_HEIGHT + GAP);
  const key = headcount(tiles).map((caption) => iconEntry(caption.icon, caption.words));
  if (tiles.some(({ suspectedBy }) => suspectedBy > 0)) {
    const sample = (x: number, y: number): string =>
      box(x - 6, y - 5, 12, 10, { rx: 2, fill: COLOURS.rust });
    key.push({ label: say('village-key-suspected'), sample });
  }
  return picture(say('village-picture-title'), livingOf(tiles), bottom + legendHeight(key), [
    ...drawn,
    legend(key, bottom),
  ]);
}

function drawTile(tile: Tile, seat: Seat, suspicion: number, lettering: Lettering): string[] {
  const isAlive = isLiving(tile);
  const bar = (share: number, fill: string): string =>
    box(0, 0, TILE_WIDTH * share, TILE_HEIGHT, { rx: 3, fill });
  return [
    isAlive ? bar(1, COLOURS.panel) : '',
    suspicion > 0 ? bar(suspicion, COLOURS.rust) : '',
    icon(iconOf(tile), NAME_LEFT / 2, TILE_HEIGHT / 2, 13),
    nameplate(lettering, seat, {
      x: NAME_LEFT,
      y: TILE_HEIGHT / 2 + 4,
      size: SMALLEST_TEXT,
      room: TILE_WIDTH - NAME_LEFT - 1,
      fill: isAlive ? COLOURS.ink : COLOURS.faint,
    }),
  ];
}
