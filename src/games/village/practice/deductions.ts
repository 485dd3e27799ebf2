import { at, type Seat } from '../../../engine/seats.ts';
import { type DealtRole, type Side, sideOfRole } from '../roles/roles.ts';
import type { Self, View, Villager } from '../view.ts';

/** What one player can tell about the others from the board and their own card. */
export class Deductions {
  readonly #view: View;
  readonly #me: Self;
  readonly #trustsScars: boolean;

  constructor(view: View, me: Self) {
    this.#view = view;
    this.#me = me;
    // An injury rules out a Werewolf but not the Noble, which sinks in once a game drags on.
    const dragsOn = view.hasLostPatience || view.turn > view.villagers.length;
    this.#trustsScars =
      this.#unaccountedFor('noble') === 0 || (!dragsOn && this.#unaccountedFor('werewolf') > 0);
  }

  villager(seat: Seat): Villager {
    return at(this.#view.villagers, seat);
  }

  isFree(seat: Seat): boolean {
    return this.villager(seat).place === 'free';
  }

  isFriend(seat: Seat): boolean {
    return this.#sideOf(seat) === sideOfRole(this.#me.role);
  }

  isStranger(seat: Seat): boolean {
    return this.#sideOf(seat) === undefined;
  }

  isFoe(seat: Seat): boolean {
    return !this.isFriend(seat) && !this.isStranger(seat);
  }

  /** The whole village can see that this is no Werewolf and no Drone. */
  isCleared(seat: Seat): boolean {
    const { drone, everInjured, revealedPriest } = this.villager(seat);
    return !drone && (everInjured || revealedPriest);
  }

  mayBeWerewolf(seat: Seat): boolean {
    if (this.isCleared(seat)) return false;
    return this.isStranger(seat) || this.#sideOf(seat) === 'werewolf';
  }

  #unaccountedFor(role: Extract<DealtRole, 'werewolf' | 'noble'>): number {
    const { census, villagers } = this.#view;
    const { seat: mine, role: myRole, known } = this.#me;
    const named = villagers.filter(({ shownRole, drone }, seat) => {
      if (shownRole === role || (seat === mine && myRole === role)) return true;
      // A Drone reads as a zombie too.
      if (role === 'noble' && drone) return false;
      return known.some((entry) => entry.seat === seat && entry.side === sideOfRole(role));
    });
    return census[role] - named.length;
  }

  #sideOf(seat: Seat): Side | undefined {
    const { drone, revealedPriest, everInjured } = this.villager(seat);
    if (seat === this.#me.seat) return sideOfRole(this.#me.role);
    if (drone) return 'zombie';
    const learned = this.#me.known.find((entry) => entry.seat === seat)?.side;
    return (
      learned ?? (revealedPriest || (everInjured && this.#trustsScars) ? 'citizen' : undefined)
    );
  }
}
