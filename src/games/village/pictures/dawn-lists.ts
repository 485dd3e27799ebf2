import { counted } from '../../../engine/text/text.ts';
import { isLiving } from '../state.ts';
import type { Icon } from './icons.ts';
import type { Tile } from './sketch.ts';

// What the dawn picture and its alt text both tell.

export interface Caption {
  readonly icon: Icon;
  readonly words: string;
}

export function iconOf({ place, drone, injured, mayor }: Tile): Icon {
  if (place === 'dead') return 'grave';
  if (place === 'retired') return 'retired';
  if (place === 'prison') return 'arrested';
  if (drone) return 'risen';
  if (injured) return 'injured';
  return mayor ? 'elected' : 'house';
}

/** How many are in each condition that somebody is in. */
export function headcount(tiles: readonly Tile[]): Caption[] {
  const tally = (
    icon: Icon,
    matches: (tile: Tile) => boolean,
    one: string,
    many = one,
  ): Caption[] => {
    const count = tiles.filter(matches).length;
    return count > 0 ? [{ icon, words: counted(count, one, many) }] : [];
  };
  return [
    ...tally('arrested', ({ place }) => place === 'prison', 'in prison'),
    ...tally('injured', ({ injured }) => injured, 'injured'),
    ...tally('risen', (tile) => tile.drone && isLiving(tile), 'Drone', 'Drones'),
    ...tally('grave', ({ place }) => place === 'dead', 'dead'),
    ...tally('retired', ({ place }) => place === 'retired', 'gone'),
    ...tally('elected', ({ mayor }) => mayor, 'Mayor'),
  ];
}

export function livingOf(tiles: readonly Tile[]): string {
  return `${tiles.filter(isLiving).length} of ${tiles.length} are alive`;
}
