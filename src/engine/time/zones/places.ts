import { loadPackage } from '../../on-demand.ts';

/** Anything that people type to mean a zone. A region has one for each of its zones. */
export interface Place {
  readonly kind: 'region' | 'city' | 'zone';
  /** Such as "Portland, Maine, United States". */
  readonly title: string;
  readonly zone: string;
  readonly population: number;
  readonly names: readonly PlaceName[];
  /** The search keys of what may follow the name: the state and the country. */
  readonly qualifiers: readonly string[];
}

export interface PlaceName {
  readonly key: string;
  /** The same, with a space before each word. */
  readonly words: string;
}

export function placeName(words: readonly string[]): PlaceName {
  return { key: words.join(''), words: ` ${words.join(' ')}` };
}

/** Biggest first. The build writes them from `listPlaces`, which is too slow to run at a press. */
export function places(): readonly Place[] {
  return loadPackage('nightjar/places.json');
}
