import type { Headline } from '../../../engine/contract/outcome.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Report } from '../news.ts';
import type { Place } from '../state.ts';
import { suspectedBy } from '../view.ts';

/** One seat in the dawn picture. All of it is public. */
export interface Tile {
  readonly place: Place;
  readonly drone: boolean;
  readonly injured: boolean;
  readonly mayor: boolean;
  readonly suspectedBy: number;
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

export interface Chronicle {
  readonly headline: Headline;
  /** How many dawns there were. */
  readonly turns: number;
  readonly lives: readonly Life[];
}

/** A run of turns that fits across a picture. */
export interface Span {
  readonly firstTurn: number;
  readonly lastTurn: number;
  readonly turnsPerColumn: number;
}

/** Some lives over some turns: the whole of a small game, or one sheet of a large one. */
export interface Timeline extends Chronicle, Span {
  readonly kind: 'timeline';
  /** Counted from 1. */
  readonly sheet: number;
  readonly sheets: number;
}

/** How each seat ended, for a game whose timeline takes several sheets. It has one life a seat. */
export interface Fates extends Chronicle {
  readonly kind: 'fates';
}

export type Sketch = Glance | Timeline | Fates;

export function glanceAt(report: Report): Glance {
  return {
    kind: 'glance',
    turn: report.turn,
    tiles: report.villagers.map((villager, seat) => ({
      place: villager.place,
      drone: villager.drone,
      injured: villager.injured,
      mayor: villager.electedMayor,
      suspectedBy: suspectedBy(report, seat),
    })),
  };
}
