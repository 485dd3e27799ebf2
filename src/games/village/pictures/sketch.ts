import type { Headline } from '../../../engine/outcome.ts';
import type { Seat } from '../../../engine/seats.ts';
import { suspectedBy } from '../choices.ts';
import type { Report } from '../news.ts';
import type { Place } from '../state.ts';

/** One seat in the dawn picture. All of it is public. */
export interface Tile {
  readonly place: Place;
  readonly drone: boolean;
  readonly injured: boolean;
  readonly mayor: boolean;
  readonly priest: boolean;
  readonly suspectedBy: number;
  /** Something happened to them at this dawn. */
  readonly changed: boolean;
}

export interface Glance {
  readonly kind: 'glance';
  readonly turn: number;
  readonly tiles: readonly Tile[];
}

/** What befell a player, in the order of the legend. */
export const MARKS = [
  'attacked',
  'dosed',
  'injured',
  'killed',
  'shot',
  'executed',
  'infected',
  'blessed',
  'risen',
  'arrested',
  'freed',
  'elected',
  'retired',
  'replaced',
] as const;

export type Mark = (typeof MARKS)[number];

/** The turns from the dawn of `from` to that of `until`, or to the end of the game. */
export interface Spell {
  readonly kind: 'carrier' | 'drone' | 'prison';
  readonly from: number;
  until: number | null;
}

/** One holder's time in a seat. */
export interface Life {
  readonly seat: Seat;
  readonly holder: number;
  readonly role: string;
  readonly was?: string;
  readonly marks: { readonly turn: number; readonly mark: Mark }[];
  readonly spells: Spell[];
  /** The turn in which a substitute took the seat, or 0. */
  startedOn: number;
  /** The turn in which they left play for good, or were replaced. */
  endedOn: number | null;
}

export interface Timeline {
  readonly kind: 'timeline';
  readonly headline: Headline;
  /** How many dawns there were. */
  readonly turns: number;
  readonly lives: readonly Life[];
}

export type Sketch = Glance | Timeline;

export function glanceAt(report: Report): Glance {
  const { executed, foundDead, retired, injured, imprisoned, freed, elected } = report;
  const changed = new Set(
    [executed, foundDead, retired, injured, imprisoned, freed, elected].flat(),
  );
  return {
    kind: 'glance',
    turn: report.turn,
    tiles: report.villagers.map((villager, seat) => ({
      place: villager.place,
      drone: villager.drone,
      injured: villager.injured,
      mayor: villager.electedMayor,
      priest: villager.revealedPriest,
      suspectedBy: suspectedBy(report, seat),
      changed: changed.has(seat),
    })),
  };
}
