import type { Change } from '../../engine/contract/changes.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Aim, Ending, State, Suspicion } from './state.ts';
import type { View, Villager } from './view.ts';

/** Why the next turn holds an election. */
export type Vacancy = 'mayor-lost' | 'no-valid-vote' | 'patience-lost' | 'recalled';

/** Everything that a dawn makes public. Each list is in seat order. */
export interface Report {
  readonly turn: number;
  readonly executed: readonly Seat[];
  readonly foundDead: readonly Seat[];
  readonly risen: readonly Seat[];
  readonly retired: readonly Seat[];
  readonly injured: readonly Seat[];
  readonly imprisoned: readonly Seat[];
  readonly freed: readonly Seat[];
  readonly pardoned: readonly Seat[];
  readonly blessing: Blessing | null;
  readonly elected: Seat | null;
  readonly vacancy: Vacancy | null;
  readonly suspicion: readonly Suspicion[];
  readonly accusations: readonly Aim[];
  readonly omen: Seat | null;
  readonly mayorWarned: boolean;
  /** The village as the turn began, and once the dawn is over. */
  readonly before: View;
  readonly villagers: readonly Villager[];
  readonly ending: Ending | null;
  readonly next: 'turn' | 'pause' | 'end';
}

export interface Blessing {
  readonly priest: Seat;
  readonly blessed: Seat;
  readonly first: boolean;
}

/** Why dawn has moved. */
export type Interruption = 'extended' | 'resumed' | 'outage' | 'clock-corrected' | 'rescheduled';

export type News =
  | { readonly kind: 'opening'; readonly village: View }
  | { readonly kind: 'dawn'; readonly report: Report }
  | {
      readonly kind: 'reminder' | 'notice' | Interruption;
      readonly dawnAt: number;
    }
  | { readonly kind: 'notice-withdrawn'; readonly because: 'extended' | 'resumed' | 'outage' }
  | { readonly kind: 'away'; readonly seat: Seat; readonly turns: number }
  | { readonly kind: 'retiring'; readonly seat: Seat }
  | { readonly kind: 'deserted' | 'draw' | 'rescheduled-from-dawn' };

export type VillageChange = Change<State, News>;
