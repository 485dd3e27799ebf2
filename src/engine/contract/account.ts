import type { Seat } from '../seats.ts';
import type { Fact } from './facts.ts';
import type { Headline, SeatRole } from './outcome.ts';

/** Somebody who held a seat, with the role and marks that the seat ended with. */
export type Holder = SeatRole;

/** A fact whose `actor` and `target` count holders instead of seats. */
export interface Entry extends Fact {
  /** It was chosen, and the game ended before it took effect. */
  readonly pending?: boolean;
}

/**
 * The one story of a game that has ended, from which its recap, picture and exports are drawn.
 * It speaks of holders, so that nobody is credited with what another did in the same seat.
 */
export interface Account {
  readonly headline: Headline;
  /**
   * Each seat's last holder, in seat order, and then those whom a substitute replaced, earliest
   * first. Without substitutes, a holder's number is therefore their seat's.
   */
  readonly holders: readonly Holder[];
  readonly entries: readonly Entry[];
}

export interface Handover {
  readonly seat: Seat;
  /** How many facts the game had recorded when the seat passed on. */
  readonly factsBefore: number;
}

interface Sources {
  readonly headline: Headline;
  readonly facts: readonly Fact[];
  /** The roles by seat and the secrets of the moment, as the game ended. */
  readonly secrets: { readonly roles: readonly Holder[]; readonly facts: readonly Fact[] };
  readonly handovers: readonly Handover[];
}

export function drawUpAccount({ headline, facts, secrets, handovers }: Sources): Account {
  const { roles } = secrets;
  const holderAt = (index: number, seat?: Seat): number | undefined => {
    const former = handovers.findIndex((one) => one.seat === seat && index < one.factsBefore);
    return former < 0 ? seat : roles.length + former;
  };
  const recorded = facts.map((fact, index) => {
    const [actor, target] = [holderAt(index, fact.actor), holderAt(index, fact.target)];
    // A long game has tens of thousands, of which few need a copy.
    return actor === fact.actor && target === fact.target ? fact : { ...fact, actor, target };
  });
  const pending = secrets.facts
    .filter(
      (secret) => !facts.some((fact) => fact.turn === secret.turn && isSameInTurn(fact, secret)),
    )
    .map((secret) => ({ ...secret, pending: true }));
  return {
    headline,
    holders: [...roles, ...handovers.flatMap(({ seat }) => roles[seat] ?? [])],
    entries: [...recorded, ...pending],
  };
}

function isSameInTurn(one: Fact, other: Fact): boolean {
  const parts = ['event', 'actor', 'target', 'detail'] as const;
  return (
    parts.every((part) => one[part] === other[part]) &&
    JSON.stringify(one.counts) === JSON.stringify(other.counts)
  );
}

/** For each seat, the numbers of those who held it, earliest first. */
export function holdersBySeat({ holders }: Account): number[][] {
  const bySeat: number[][] = [];
  holders.forEach(({ seat }, holder) => {
    bySeat[seat] = bySeat[seat]?.toSpliced(-1, 0, holder) ?? [holder];
  });
  return bySeat;
}
