import type { Seat } from '../../../engine/seats.ts';
import { counted } from '../../../engine/text/text.ts';
import { isLiving } from '../state.ts';
import type { Icon } from './icons.ts';
import type { DawnChange, Glance, Tile } from './sketch.ts';

// What the dawn picture and its alt text both tell.

export interface Caption {
  readonly icon: Icon;
  readonly words: string;
}

export interface Changed extends Caption {
  readonly seat: Seat;
}

export interface Suspect {
  readonly seat: Seat;
  readonly count: number;
}

const CHANGE_CAPTIONS: Record<DawnChange, Caption> = {
  executed: { icon: 'executed', words: 'executed' },
  foundDead: { icon: 'grave', words: 'found dead' },
  risen: { icon: 'risen', words: 'risen as a Drone' },
  elected: { icon: 'elected', words: 'elected Mayor' },
  imprisoned: { icon: 'arrested', words: 'imprisoned' },
  retired: { icon: 'retired', words: 'retired' },
  injured: { icon: 'injured', words: 'injured' },
  blessed: { icon: 'blessed', words: 'blessed' },
  freed: { icon: 'freed', words: 'freed' },
};

export function changedAt({ changes }: Glance): Changed[] {
  return changes.map(({ seat, change }) => ({ seat, ...CHANGE_CAPTIONS[change] }));
}

/** The most suspected first. */
export function suspectsAt({ tiles }: Glance): Suspect[] {
  return tiles
    .map(({ suspectedBy }, seat) => ({ seat, count: suspectedBy }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count);
}

export function condition({ place, drone, injured, mayor }: Tile): Caption {
  if (place === 'dead') return { icon: 'grave', words: 'dead' };
  if (place === 'retired') return { icon: 'retired', words: 'retired' };
  if (place === 'prison') return { icon: 'arrested', words: 'in prison' };
  if (drone) return { icon: 'risen', words: 'a Drone' };
  if (injured) return { icon: 'injured', words: 'injured' };
  return mayor ? { icon: 'elected', words: 'Mayor' } : { icon: 'house', words: 'free' };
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
    ...tally('retired', ({ place }) => place === 'retired', 'retired'),
    ...tally('elected', ({ mayor }) => mayor, 'Mayor'),
  ];
}

export function livingOf(tiles: readonly Tile[]): string {
  return `${tiles.filter(isLiving).length} of ${tiles.length} living`;
}
