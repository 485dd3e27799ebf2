import type { Lettering } from '../../../engine/illustrator.ts';
import type { Seat } from '../../../engine/seats.ts';
import { counted } from '../../../engine/text.ts';
import { isLiving } from '../state.ts';
import { type Icon, icon } from './icons.ts';
import { type LegendEntry, legend } from './legend.ts';
import { nameplate } from './nameplate.ts';
import type { Glance, Tile } from './sketch.ts';
import { BANNER_HEIGHT, box, COLOURS, element, MARGIN, picture, text, WIDTH } from './svg.ts';

const GAP = 8;
const TILE_WIDTH = (WIDTH - 2 * MARGIN - 2 * GAP) / 2;
const TILE_HEIGHT = 66;
const NAME_LEFT = 98;
const NAME_SIZE = 27;
const STATUS_SIZE = 20;
const BAR_ROOM = 76;
/** A lone suspicion should not look like a full bar. */
const SHORTEST_SCALE = 4;

const OUTLINE = { stroke: COLOURS.ink, 'stroke-width': 2.5 };

export function drawGlance({ turn, tiles }: Glance, lettering: Lettering): string {
  const rows = Math.ceil(tiles.length / 2);
  const scale = Math.max(SHORTEST_SCALE, ...tiles.map(({ suspectedBy }) => suspectedBy));
  const drawn = tiles.map((tile, seat) => {
    const x = MARGIN + Math.floor(seat / rows) * (TILE_WIDTH + 2 * GAP);
    const y = BANNER_HEIGHT + (seat % rows) * (TILE_HEIGHT + GAP);
    const content = drawTile(tile, seat, scale, lettering);
    return element('g', { transform: `translate(${x} ${y})` }, ...content);
  });
  const key = legend(legendFor(tiles), BANNER_HEIGHT + rows * (TILE_HEIGHT + GAP) + GAP, lettering);
  return picture(`Dawn of turn ${turn}`, headcount(tiles), key.bottom + 16, [...drawn, key.svg]);
}

export function headcount(tiles: readonly Tile[]): string {
  const count = (matches: (tile: Tile) => boolean): number => tiles.filter(matches).length;
  const prisoners = count(({ place }) => place === 'prison');
  const drones = count((tile) => tile.drone && isLiving(tile));
  const dead = count(({ place }) => place === 'dead');
  return [
    `${count(isLiving)} living`,
    prisoners > 0 && `${prisoners} in prison`,
    drones > 0 && counted(drones, 'Drone'),
    dead > 0 && `${dead} dead`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function drawTile(tile: Tile, seat: Seat, scale: number, lettering: Lettering): string[] {
  const living = isLiving(tile);
  const status = statusWords(tile).join(' · ');
  const room = TILE_WIDTH - NAME_LEFT - (tile.suspectedBy > 0 ? BAR_ROOM + 22 : 12);
  return [
    box(0, 0, TILE_WIDTH, TILE_HEIGHT, {
      rx: 12,
      fill: background(tile),
      ...(tile.changed ? OUTLINE : {}),
    }),
    text(String(seat + 1), 40, 41, 22, { 'text-anchor': 'end', fill: COLOURS.faint }),
    icon(mainIcon(tile), 68, TILE_HEIGHT / 2, 34),
    nameplate(lettering, seat, {
      x: NAME_LEFT,
      y: status ? 30 : 43,
      size: NAME_SIZE,
      room,
      fill: living ? COLOURS.ink : COLOURS.faint,
    }),
    text(status, NAME_LEFT, 58, Math.min(STATUS_SIZE, room / lettering.width(status)), {
      fill: living ? COLOURS.gold : COLOURS.faint,
    }),
    tile.suspectedBy > 0 ? suspicionBar(tile.suspectedBy, scale) : '',
  ];
}

function suspicionBar(count: number, scale: number): string {
  const left = TILE_WIDTH - BAR_ROOM - 14;
  return [
    text(`×${count}`, left + BAR_ROOM, 32, 26, {
      'text-anchor': 'end',
      'font-weight': 'bold',
      fill: COLOURS.orange,
    }),
    box(left, 42, BAR_ROOM, 13, { rx: 4, fill: COLOURS.night }),
    box(left, 42, Math.max(6, (BAR_ROOM * count) / scale), 13, { rx: 4, fill: COLOURS.orange }),
  ].join('');
}

function mainIcon({ place, drone, injured }: Tile): Icon {
  if (place === 'dead') return 'grave';
  if (place === 'retired') return 'retired';
  if (place === 'prison') return 'arrested';
  if (drone) return 'risen';
  return injured ? 'injured' : 'house';
}

function background(tile: Tile): string {
  if (!isLiving(tile)) return '#1b1f35';
  if (tile.place === 'prison') return '#3b4058';
  if (tile.drone) return '#22412f';
  return tile.injured ? '#4a2839' : COLOURS.panel;
}

function statusWords({ place, drone, injured, mayor, priest }: Tile): string[] {
  const words = [
    place !== 'free' && (place === 'prison' ? 'in prison' : place),
    drone && 'Drone',
    injured && 'injured',
    mayor && 'Mayor',
    priest && 'Priest',
  ];
  return words.filter((word) => word !== false);
}

const ICON_LABELS: readonly [Icon, string][] = [
  ['house', 'free'],
  ['injured', 'injured'],
  ['arrested', 'in prison'],
  ['risen', 'risen as a Drone'],
  ['grave', 'dead'],
  ['retired', 'retired'],
];

/** Explains only the icons that this picture has in it. */
function legendFor(tiles: readonly Tile[]): LegendEntry[] {
  const shown = new Set(tiles.map(mainIcon));
  const icons = ICON_LABELS.filter(([name]) => shown.has(name)).map(
    ([name, label]): LegendEntry => ({ label, sample: (x, y) => icon(name, x, y, 26) }),
  );
  return [...icons, ...OTHER_ENTRIES];
}

const OTHER_ENTRIES: readonly LegendEntry[] = [
  {
    label: 'how many suspect them',
    sample: (x, y) => box(x - 16, y - 6, 32, 13, { rx: 4, fill: COLOURS.orange }),
  },
  {
    label: 'changed at this dawn',
    sample: (x, y) => box(x - 15, y - 11, 30, 22, { rx: 6, fill: COLOURS.panel, ...OUTLINE }),
  },
];
