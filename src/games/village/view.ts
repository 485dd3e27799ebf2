import type { Standing } from '../../engine/contract/game.ts';
import { at, type Seat, seatsWhere } from '../../engine/seats.ts';
import type { Presence } from './attendance/presence.ts';
import type { Side } from './cast/traits.ts';
import type { Schedule } from './clock/schedule.ts';
import type { RulesInForce } from './set-up/rules-in-force.ts';
import {
  type Aim,
  type Card,
  type Ending,
  isLiving,
  type Knowledge,
  type Place,
  type Player,
  type Suspicion,
} from './state.ts';

// What a view holds, and what can be told from one. `make-view.ts` builds them.

/** What everybody knows about a seat. */
export interface Villager {
  readonly seat: Seat;
  readonly place: Place;
  readonly drone: boolean;
  readonly injured: boolean;
  readonly everInjured: boolean;
  readonly electedMayor: boolean;
  readonly revealedPriest: boolean;
  /** The role that they had when first killed, where the house rule or a win shows it. */
  readonly shownRole: string | null;
  readonly wonAlone: boolean;
  readonly death: Player['death'];
  readonly presence: Presence;
  readonly awayFor: number;
  readonly awayAllowance: number;
  readonly retirable: boolean;
}

/** What only the holder of a seat knows. */
export interface Self {
  readonly seat: Seat;
  readonly role: string;
  readonly side: Side;
  readonly mayor: boolean;
  readonly sheriff: boolean;
  /** Whom this Sheriff has named. A deputy is never told. */
  readonly deputy: Seat | null;
  readonly known: readonly Knowledge[];
  readonly noted: readonly Seat[];
  readonly card: Card | null;
  /** The last turn before this one in which they handed in, or 0. */
  readonly handedInOn: number;
  /** Turns in a row that they have missed or sat out. */
  readonly idle: number;
  /** The viewer's living packmates, in seat order. Empty for all but a living Werewolf who has some. */
  readonly pack: readonly Seat[];
  /** Their attacks as they stand. No pick, "Nobody" and sitting out all look the same. */
  readonly packAttacks: readonly Aim[];
}

/** How many of each role were dealt. */
export type Census = Readonly<Record<string, number>>;

export interface View {
  readonly settings: RulesInForce;
  readonly nextSchedule: Schedule | null;
  readonly census: Census;
  readonly sheriffDealt: boolean;
  readonly turn: number;
  readonly dawnAt: number | null;
  readonly villagers: readonly Villager[];
  readonly suspicion: readonly Suspicion[];
  readonly accusations: readonly Aim[];
  readonly omen: Seat | null;
  readonly mayorWarned: boolean;
  readonly election: boolean;
  readonly hasLostPatience: boolean;
  /** The prison has been opened again and again, with no death between. */
  readonly escapeLoop: boolean;
  readonly ending: Ending | null;
  readonly me: Self | null;
}

export function wasDealt({ census }: Pick<View, 'census'>, role: string): boolean {
  return (census[role] ?? 0) > 0;
}

export function isInPrison({ villagers }: View, { seat }: Self): boolean {
  return at(villagers, seat).place === 'prison';
}

/** How many suspect this seat on the latest published list. */
export function suspectedBy({ suspicion }: Pick<View, 'suspicion'>, seat: Seat): number {
  for (const entry of suspicion) if (entry.seat === seat) return entry.count;
  return 0;
}

/** Whom more than half of the living suspect. */
export function suspectedByMost(
  suspicion: readonly Suspicion[],
  everybody: readonly { readonly place: Place }[],
): Seat[] {
  const half = everybody.filter(isLiving).length / 2;
  return suspicion.filter(({ count }) => count > half).map(({ seat }) => seat);
}

export function withPresence(among: readonly Villager[], wanted: Presence): Seat[] {
  return seatsWhere(among, ({ presence }) => presence === wanted);
}

/** A dead seat is not on offer: it leaves a volunteer nothing to play. */
export function standing({ villagers: everyone }: View): Standing {
  const quiet = withPresence(everyone, 'quiet');
  return {
    holdingUp: quiet,
    openSeats: withPresence(everyone, 'open'),
    outOfPlay: seatsWhere(everyone, (villager) => !isLiving(villager)),
    quiet,
    away: withPresence(everyone, 'away'),
  };
}
