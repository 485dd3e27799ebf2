import type { Account, Entry } from '../../../../engine/contract/account.ts';
import { groupBy } from '../../../../engine/lists.ts';
import { at } from '../../../../engine/seats.ts';
import { sideOfRole } from '../../cast/roles.ts';
import type { Side } from '../../cast/traits.ts';
import { isEvent } from '../../facts.ts';
import type { RulesInForce } from '../../set-up/rules-in-force.ts';

/** An entry about somebody. */
export type Aimed = Entry & { readonly target: number };

export const DEATHS: readonly string[] = ['killed', 'killed-by-hunter', 'executed'];

/** Answers questions about what really happened in a finished game. It speaks of holders. */
export class Hindsight {
  readonly account: Account;
  readonly rules: RulesInForce;
  readonly #aimed: ReadonlyMap<string, Aimed[]>;
  readonly #byTurn: ReadonlyMap<number, Entry[]>;
  /** By seat, since a Drone's seat can change hands. */
  readonly #risenOn: ReadonlyMap<number, number>;

  constructor(account: Account, rules: RulesInForce) {
    this.account = account;
    this.rules = rules;
    const happened = account.entries.filter(({ pending }) => !pending);
    this.#byTurn = groupBy(happened, ({ turn }) => turn);
    this.#aimed = groupBy(happened.filter(isAimed), ({ event }) => event);
    this.#risenOn = new Map(
      this.all('risen').map(({ target, turn }) => [this.seatOf(target), turn]),
    );
  }

  /** Everything of these kinds that took effect on somebody, the earliest turn first. */
  all(...events: string[]): Aimed[] {
    return events
      .flatMap((event) => this.#aimed.get(event) ?? [])
      .sort((one, other) => one.turn - other.turn);
  }

  during(turn: number, ...events: string[]): Entry[] {
    return (this.#byTurn.get(turn) ?? []).filter((entry) => isEvent(entry, ...events));
  }

  /** What else of these kinds befell the same player at the same dawn. */
  alongside({ turn, target }: Aimed, ...events: string[]): Entry[] {
    return this.during(turn, ...events).filter((entry) => entry.target === target);
  }

  /** Who did these things to the same player at the same dawn. */
  behind(entry: Aimed, ...events: string[]): number[] {
    return [...new Set(this.alongside(entry, ...events).flatMap(({ actor }) => actor ?? []))];
  }

  /** How many seats began with this role. */
  dealt(role: string): number {
    return this.during(0, 'role').filter(({ detail }) => detail === role).length;
  }

  seatOf(holder: number): number {
    return at(this.account.holders, holder).seat;
  }

  /** As that turn began. */
  roleOn(turn: number, holder: number): string {
    const { seat, role, was } = at(this.account.holders, holder);
    const hasRisen = turn > (this.#risenOn.get(seat) ?? turn);
    return hasRisen ? role : (was ?? role);
  }

  sideOn(turn: number, holder: number): Side {
    return sideOfRole(this.roleOn(turn, holder));
  }
}

function isAimed(entry: Entry): entry is Aimed {
  return entry.target !== undefined;
}
