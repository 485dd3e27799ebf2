import { say } from '../../../engine/words/say.ts';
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
    icon: 'arrested' | 'injured' | 'risen' | 'grave' | 'retired' | 'elected',
    matches: (tile: Tile) => boolean,
  ): Caption[] => {
    const count = tiles.filter(matches).length;
    return count > 0 ? [{ icon, words: say(`village-key-count-${icon}`, { count }) }] : [];
  };
  return [
    ...tally('arrested', ({ place }) => place === 'prison'),
    ...tally('injured', ({ injured }) => injured),
    ...tally('risen', (tile) => tile.drone && isLiving(tile)),
    ...tally('grave', ({ place }) => place === 'dead'),
    ...tally('retired', ({ place }) => place === 'retired'),
    ...tally('elected', ({ mayor }) => mayor),
  ];
}

export function livingOf(tiles: readonly Tile[]): string {
  return say('village-picture-living', { count: tiles.filter(isLiving).length, all: tiles.length });
}
