import type { Random } from '../../../engine/random.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { TraitsOf } from '../cast/traits.ts';
import { type Self, suspectedBy, type View } from '../view.ts';
import { Deductions } from './deductions.ts';
import { prefer } from './prefer.ts';

/** With fewer accusers than this, a Mayor who knows nothing better imprisons instead of killing. */
export const ACCUSERS_TO_EXECUTE = 2;

/** Reasons as somebody would who reads the board and their card but talks to nobody. Each pick says how it uses this. */
export class PracticePlayer {
  readonly view: View;
  readonly me: Self;
  readonly random: Random;
  readonly sees: Deductions;
  readonly #made = new Map<string, Seat>();

  constructor(view: View, me: Self, random: Random, traitsOf: TraitsOf) {
    this.view = view;
    this.me = me;
    this.random = random;
    this.sees = new Deductions(view, me, traitsOf);
  }

  /** Draws one of the targets that seem equally good, if there are any. */
  decide(verb: string, best: readonly Seat[]): Seat | undefined {
    if (best.length > 0) this.#made.set(verb, this.random.pick(best));
    return this.picked(verb);
  }

  /** Whom they have named with an earlier pick of this card. */
  picked(verb: string): Seat | undefined {
    return this.#made.get(verb);
  }

  /** Known enemies if there are any, or else all who might be. Citizens can win with Drones at large. */
  foes(among: readonly Seat[]): readonly Seat[] {
    const { sees, me } = this;
    const isCitizen = me.side === 'citizen';
    return prefer(
      this.notFriends(among),
      (seat) => !isCitizen || !sees.villager(seat).drone,
      (seat) => sees.isFoe(seat),
      (seat) => isCitizen && me.noted.includes(seat),
    );
  }

  /** Those whom Werewolves are likeliest to attack. */
  worthProtecting(among: readonly Seat[]): readonly Seat[] {
    const { sees } = this;
    return prefer(
      this.notDrones(among),
      (seat) => sees.isFree(seat),
      (seat) => sees.villager(seat).electedMayor,
      (seat) => sees.villager(seat).injured,
      (seat) => sees.isCleared(seat),
    );
  }

  isInDanger(seat: Seat): boolean {
    return this.sees.villager(seat).injured || suspectedBy(this.view, seat) >= ACCUSERS_TO_EXECUTE;
  }

  notFriends(among: readonly Seat[]): readonly Seat[] {
    return among.filter((seat) => !this.sees.isFriend(seat));
  }

  notDrones(among: readonly Seat[]): readonly Seat[] {
    return among.filter((seat) => !this.sees.villager(seat).drone);
  }

  mostSuspected(among: readonly Seat[]): readonly Seat[] {
    const counts = among.map((seat) => suspectedBy(this.view, seat));
    const most = Math.max(...counts);
    return among.filter((_, index) => counts[index] === most);
  }
}
