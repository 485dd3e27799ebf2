import type { Random } from '../../../engine/random.ts';
import { type Seat, seatsWhere } from '../../../engine/seats.ts';
import { canEscape, suspectedBy, targets } from '../choices.ts';
import { type Side, sideOfRole } from '../roles/roles.ts';
import { isLiving, type PickVerb } from '../state.ts';
import type { Self, View } from '../view.ts';
import { Deductions } from './deductions.ts';
import { bestPrey } from './hunt.ts';
import { prefer } from './prefer.ts';

/** How often a player follows a public lead instead of their own hunch. */
const FOLLOWS_THE_CROWD = 0.5;
/** The Priest gives up secrecy once there is a Drone, or by this turn. */
const PRIEST_WAITS_UNTIL = 4;
/** With fewer accusers than this, a Mayor who knows nothing better imprisons instead of killing. */
const ACCUSERS_TO_EXECUTE = 2;
/** From this share of the living, Drones are a greater danger than whoever is still hidden. */
const TOO_MANY_DRONES = 1 / 3;

/** Reasons as somebody would who reads the board and their card but talks to nobody. */
export class PracticePlayer {
  readonly #view: View;
  readonly #me: Self;
  readonly #side: Side;
  readonly #random: Random;
  readonly #sees: Deductions;
  readonly #made = new Map<PickVerb, Seat | undefined>();

  constructor(view: View, me: Self, random: Random) {
    this.#view = view;
    this.#me = me;
    this.#side = sideOfRole(me.role);
    this.#random = random;
    this.#sees = new Deductions(view, me);
  }

  decide(verb: PickVerb): Seat | undefined {
    const among = targets(this.#view, this.#me, verb);
    const best = among.length > 0 ? this.#best(verb, among) : [];
    const target = best.length > 0 ? this.#random.pick(best) : undefined;
    this.#made.set(verb, target);
    return target;
  }

  /** The door opens for Werewolves too, so it stays shut unless most inside are friends. */
  escapes(): boolean {
    if (!canEscape(this.#view, this.#me)) return false;
    const prisoners = seatsWhere(this.#view.villagers, ({ place }) => place === 'prison');
    const friends = prisoners.filter((seat) => this.#sees.isFriend(seat));
    return this.#view.hasLostPatience || friends.length > prisoners.length / 2;
  }

  /** The targets that seem equally good, or none to leave the pick unmade. */
  #best(verb: PickVerb, among: readonly Seat[]): readonly Seat[] {
    const sees = this.#sees;
    switch (verb) {
      case 'suspect':
        return this.#accused(this.#suspects(among));
      case 'guess':
        return this.#accused(among.filter((seat) => sees.mayBeWerewolf(seat)));
      case 'attack':
        return bestPrey(this.#view, this.#me, sees, among);
      case 'first-dose':
      case 'second-dose':
        return this.#patients(among.filter((seat) => seat !== this.#made.get('first-dose')));
      case 'read':
        return this.#mostSuspected(among.filter((seat) => sees.isStranger(seat)));
      case 'infect':
        return this.#hosts(among);
      case 'bless':
        return this.#blessed(among);
      case 'execute':
        return this.#condemned(among);
      case 'imprison':
        return this.#made.get('execute') === undefined
          ? this.#mostSuspected(this.#foes(among))
          : [];
      case 'arrest':
        // The top of the list is the Mayor's business, and Werewolves may have put it there.
        return this.#foes(among.filter((seat) => !this.#isSentenced(seat)));
      case 'deputy':
        return this.#deputies(among);
      case 'elect':
        return this.#candidates(among).slice(0, 1);
    }
  }

  #suspects(among: readonly Seat[]): readonly Seat[] {
    const sees = this.#sees;
    const others = this.#notFriends(among);
    if (this.#side === 'citizen') return this.#foes(prefer(others, (seat) => sees.isFree(seat)));
    // An executed carrier rises, and no honest Mayor acts against a player whom the board clears.
    return prefer(
      others,
      (seat) => this.#me.bitten.includes(seat),
      (seat) => !sees.isCleared(seat),
    );
  }

  #accused(suspects: readonly Seat[]): readonly Seat[] {
    const atLarge = prefer(suspects, (seat) => this.#sees.isFree(seat));
    return this.#random.chance(FOLLOWS_THE_CROWD) ? this.#mostSuspected(atLarge) : atLarge;
  }

  #patients(among: readonly Seat[]): readonly Seat[] {
    const sees = this.#sees;
    return prefer(
      this.#notDrones(among),
      (seat) => sees.isFree(seat),
      (seat) => sees.villager(seat).electedMayor,
      (seat) => sees.villager(seat).injured,
      (seat) => sees.isCleared(seat),
    );
  }

  /** Spreading it widely wins more often than infecting those in danger, whom the Priest watches. */
  #hosts(among: readonly Seat[]): readonly Seat[] {
    const sees = this.#sees;
    return prefer(
      this.#notFriends(among).filter((seat) => !sees.villager(seat).revealedPriest),
      (seat) => !this.#me.bitten.includes(seat),
    );
  }

  #blessed(among: readonly Seat[]): readonly Seat[] {
    const { turn, villagers } = this.#view;
    if (turn < PRIEST_WAITS_UNTIL && !villagers.some(({ drone }) => drone)) return [];
    return prefer(this.#notDrones(among), (seat) => this.#isInDanger(seat));
  }

  #condemned(among: readonly Seat[]): readonly Seat[] {
    const sees = this.#sees;
    if (this.#side === 'zombie') {
      return prefer(this.#notFriends(among), (seat) => this.#me.bitten.includes(seat));
    }
    const drones = among.filter((seat) => sees.villager(seat).drone);
    if (drones.length > 0 && this.#dronesThreaten()) return drones;
    return this.#mostSuspected(this.#foes(among)).filter(
      (seat) =>
        this.#side === 'werewolf' ||
        sees.isFoe(seat) ||
        suspectedBy(this.#view, seat) >= ACCUSERS_TO_EXECUTE,
    );
  }

  #deputies(among: readonly Seat[]): readonly Seat[] {
    const sees = this.#sees;
    if (this.#me.deputy !== null && sees.isFriend(this.#me.deputy)) return [];
    return prefer(
      among,
      (seat) => sees.isFriend(seat),
      (seat) => sees.isFree(seat),
    );
  }

  /** In seat order, so that a side's votes fall together if each takes the first. */
  #candidates(among: readonly Seat[]): readonly Seat[] {
    const sees = this.#sees;
    const friends = prefer(among, (seat) => sees.isFriend(seat));
    if (this.#side !== 'citizen') return friends;
    return prefer(
      friends,
      (seat) => sees.isCleared(seat),
      (seat) => sees.villager(seat).revealedPriest,
      (seat) => !sees.villager(seat).injured,
    );
  }

  /** Known enemies if there are any, or else all who might be. Citizens can win with Drones at large. */
  #foes(among: readonly Seat[]): readonly Seat[] {
    const sees = this.#sees;
    return prefer(
      this.#notFriends(among),
      (seat) => this.#side !== 'citizen' || !sees.villager(seat).drone,
      (seat) => sees.isFoe(seat),
    );
  }

  #dronesThreaten(): boolean {
    const living = this.#view.villagers.filter(isLiving);
    return living.filter(({ drone }) => drone).length >= living.length * TOO_MANY_DRONES;
  }

  #isInDanger(seat: Seat): boolean {
    const { injured } = this.#sees.villager(seat);
    return injured || suspectedBy(this.#view, seat) >= ACCUSERS_TO_EXECUTE;
  }

  #isSentenced(seat: Seat): boolean {
    return seat === this.#made.get('execute') || seat === this.#made.get('imprison');
  }

  #notFriends(among: readonly Seat[]): readonly Seat[] {
    return among.filter((seat) => !this.#sees.isFriend(seat));
  }

  #notDrones(among: readonly Seat[]): readonly Seat[] {
    return among.filter((seat) => !this.#sees.villager(seat).drone);
  }

  #mostSuspected(among: readonly Seat[]): readonly Seat[] {
    const most = Math.max(...among.map((seat) => suspectedBy(this.#view, seat)));
    return among.filter((seat) => suspectedBy(this.#view, seat) === most);
  }
}
