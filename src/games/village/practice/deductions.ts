import { at, type Seat } from '../../../engine/seats.ts';
import type { Side, TraitsOf } from '../cast/traits.ts';
import type { Census, Self, View, Villager } from '../view.ts';

/** What one player can tell about the others from the board and their own card. */
export class Deductions {
  readonly #view: View;
  readonly #me: Self;
  /** By seat, the side that this player takes each for. */
  readonly #sides: readonly (Side | undefined)[];

  constructor(view: View, me: Self, traitsOf: TraitsOf) {
    this.#view = view;
    this.#me = me;
    const hidden = hiddenEnemies(view, me, traitsOf);
    // An injury rules out a Werewolf but not the Noble, which sinks in once a game drags on.
    const dragsOn = view.hasLostPatience || view.turn > view.villagers.length;
    const trustsScars = hidden.zombie === 0 || (!dragsOn && hidden.werewolf > 0);
    // So does the thought that a reading may have been false.
    const doubtsReadings = dragsOn && hidden.disguised > 0;

    const sides = view.villagers.map(({ revealedPriest, everInjured }): Side | undefined =>
      revealedPriest || (everInjured && trustsScars) ? 'citizen' : undefined,
    );
    for (const { seat, side } of me.known)
      if (side !== 'citizen' || !doubtsReadings) sides[seat] = side;
    for (const { seat, drone } of view.villagers) if (drone) sides[seat] = 'zombie';
    sides[me.seat] = me.side;
    this.#sides = sides;
  }

  villager(seat: Seat): Villager {
    return at(this.#view.villagers, seat);
  }

  isFree(seat: Seat): boolean {
    return this.villager(seat).place === 'free';
  }

  isFriend(seat: Seat): boolean {
    return this.#sides[seat] === this.#me.side;
  }

  isStranger(seat: Seat): boolean {
    return this.#sides[seat] === undefined;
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
    return this.isStranger(seat) || this.#sides[seat] === 'werewolf';
  }
}

/** `disguised` are the Werewolves who do not read as such. */
type SideCounts = Record<Side | 'disguised', number>;

/** Every practice player of a turn asks about the same census. */
const SIDES_DEALT = new WeakMap<Census, SideCounts>();

function sidesDealt(census: Census, traitsOf: TraitsOf): SideCounts {
  const known = SIDES_DEALT.get(census);
  if (known) return known;
  const dealt = { werewolf: 0, zombie: 0, citizen: 0, alone: 0, disguised: 0 };
  for (const [role, count] of Object.entries(census)) {
    const { side, readsAs } = traitsOf(role);
    dealt[side] += count;
    if (side === 'werewolf' && readsAs) dealt.disguised += count;
  }
  SIDES_DEALT.set(census, dealt);
  return dealt;
}

/** How many Werewolves and Nobles this player cannot name. */
function hiddenEnemies({ census, villagers }: View, me: Self, traitsOf: TraitsOf): SideCounts {
  const hidden = { ...sidesDealt(census, traitsOf) };
  const learned: Side[] = [];
  for (const { seat, side } of me.known) learned[seat] = side;
  learned[me.seat] = me.side;
  for (const { seat, shownRole, drone } of villagers) {
    const side = shownRole === null ? learned[seat] : traitsOf(shownRole).side;
    // A Drone reads as a zombie too.
    if (side !== undefined && !(side === 'zombie' && drone)) hidden[side]--;
  }
  return hidden;
}
