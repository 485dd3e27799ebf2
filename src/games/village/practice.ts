import type { Move } from '../../engine/choices.ts';
import type { Random } from '../../engine/random.ts';
import { at, type Seat } from '../../engine/seats.ts';
import { canEscape, choices, ESCAPE, SIT_OUT, suspectedBy, targets } from './choices.ts';
import { type Side, sideOfRole } from './roles.ts';
import { PICKS, type PickVerb } from './state.ts';
import type { Self, View, Villager } from './view.ts';

/** How often a player follows a public lead instead of their own hunch. */
const FOLLOWS_THE_CROWD = 0.5;
/** The Priest gives up secrecy once there is a Drone, or by this turn. */
const PRIEST_WAITS_UNTIL = 4;
/** With fewer accusers than this, a Mayor who knows nothing better imprisons instead of killing. */
const ACCUSERS_TO_EXECUTE = 2;

export function practiceMoves(view: View, random: Random): Move[] {
  const { me } = view;
  if (me === null || me.card !== null || choices(view).length === 0) return [];
  const player = new PracticePlayer(view, me, random);
  const moves: Move[] = [];
  for (const verb of PICKS) {
    const target = player.decide(verb);
    if (target !== undefined) moves.push({ verb, seats: [target] });
  }
  if (canEscape(view, me)) moves.push({ verb: ESCAPE.verb });
  return moves.length > 0 ? moves : [{ verb: SIT_OUT.verb }];
}

/** Reasons as a newcomer would who reads the board and their card but talks to nobody. */
class PracticePlayer {
  readonly #view: View;
  readonly #me: Self;
  readonly #random: Random;
  readonly #made = new Map<PickVerb, Seat | undefined>();

  constructor(view: View, me: Self, random: Random) {
    this.#view = view;
    this.#me = me;
    this.#random = random;
  }

  decide(verb: PickVerb): Seat | undefined {
    const among = targets(this.#view, this.#me, verb);
    const target = among.length > 0 ? this.#choose(verb, among) : undefined;
    this.#made.set(verb, target);
    return target;
  }

  #choose(verb: PickVerb, among: readonly Seat[]): Seat | undefined {
    switch (verb) {
      case 'suspect':
      case 'guess':
        return this.#accuse(among, verb);
      case 'attack':
        return this.#prey(among);
      case 'first-dose':
      case 'second-dose':
        return this.#patient(among.filter((seat) => seat !== this.#made.get('first-dose')));
      case 'read':
        return this.#mostSuspected(among.filter((seat) => this.#isStranger(seat)));
      case 'infect':
        return this.#host(among);
      case 'bless':
        return this.#blessed(among);
      case 'execute':
        return this.#condemned(among);
      case 'imprison':
        if (this.#made.get('execute') !== undefined) return undefined;
        return this.#mostSuspected(this.#foes(among));
      case 'arrest':
        return this.#mostSuspected(this.#foes(among).filter((seat) => !this.#isSentenced(seat)));
      case 'deputy':
        return this.#me.deputy !== null && this.#isFriend(this.#me.deputy)
          ? undefined
          : this.#trusted(among);
      case 'elect':
        return this.#trusted(among);
    }
  }

  #accuse(among: readonly Seat[], verb: 'suspect' | 'guess'): Seat | undefined {
    const suspects =
      verb === 'guess' ? among.filter((seat) => this.#mayBeWerewolf(seat)) : this.#foes(among);
    const atLarge = this.#prefer(suspects, (seat) => this.#villager(seat).place === 'free');
    return this.#random.chance(FOLLOWS_THE_CROWD)
      ? this.#mostSuspected(atLarge)
      : this.#anyOf(atLarge);
  }

  /** It takes two to kill and they cannot confer, so the injured serve as a meeting point. */
  #prey(among: readonly Seat[]): Seat | undefined {
    const prey = among.filter((seat) => !this.#isFriend(seat));
    const wounded = prey.find((seat) => this.#villager(seat).injured);
    const packHunts = this.#me.known.length > 0 || this.#random.chance(FOLLOWS_THE_CROWD);
    return wounded !== undefined && packHunts ? wounded : this.#anyOf(prey);
  }

  #patient(among: readonly Seat[]): Seat | undefined {
    const people = among.filter((seat) => !this.#villager(seat).drone);
    const atRisk = this.#prefer(people, (seat) => {
      const { injured, electedMayor, revealedPriest } = this.#villager(seat);
      return injured || electedMayor || revealedPriest;
    });
    return this.#anyOf(atRisk);
  }

  /** A carrier rises only when killed, so those in danger are the best to infect. */
  #host(among: readonly Seat[]): Seat | undefined {
    const hosts = among.filter(
      (seat) => !this.#isFriend(seat) && !this.#villager(seat).revealedPriest,
    );
    const fresh = this.#prefer(hosts, (seat) => !this.#me.bitten.includes(seat));
    return this.#anyOf(this.#prefer(fresh, (seat) => this.#isInDanger(seat)));
  }

  #blessed(among: readonly Seat[]): Seat | undefined {
    const { turn, villagers } = this.#view;
    if (turn < PRIEST_WAITS_UNTIL && !villagers.some(({ drone }) => drone)) return undefined;
    const people = among.filter((seat) => !this.#villager(seat).drone);
    return this.#anyOf(this.#prefer(people, (seat) => this.#isInDanger(seat)));
  }

  #condemned(among: readonly Seat[]): Seat | undefined {
    const accused = this.#mostSuspected(this.#foes(among));
    if (accused === undefined) return undefined;
    const certain = this.#me.role === 'werewolf' || !this.#isStranger(accused);
    return certain || suspectedBy(this.#view, accused) >= ACCUSERS_TO_EXECUTE ? accused : undefined;
  }

  #trusted(among: readonly Seat[]): Seat | undefined {
    return this.#anyOf(this.#prefer(among, (seat) => this.#isFriend(seat)));
  }

  /** Those known to be on another side if there are any, or else all who might be. */
  #foes(among: readonly Seat[]): readonly Seat[] {
    const notFriends = among.filter((seat) => !this.#isFriend(seat));
    return this.#prefer(notFriends, (seat) => !this.#isStranger(seat));
  }

  #isFriend(seat: Seat): boolean {
    return this.#sideOf(seat) === this.#sideOf(this.#me.seat);
  }

  #isStranger(seat: Seat): boolean {
    return this.#sideOf(seat) === undefined;
  }

  #mayBeWerewolf(seat: Seat): boolean {
    if (this.#villager(seat).everInjured) return false;
    return this.#isStranger(seat) || this.#sideOf(seat) === 'werewolf';
  }

  #sideOf(seat: Seat): Side | undefined {
    const { drone, revealedPriest, everInjured } = this.#villager(seat);
    if (seat === this.#me.seat) return sideOfRole(this.#me.role);
    if (drone) return 'zombie';
    const learned = this.#me.known.find((entry) => entry.seat === seat)?.side;
    return (
      learned ?? (revealedPriest || (everInjured && this.#trustsScars()) ? 'citizen' : undefined)
    );
  }

  /** An injury rules out a Werewolf but not the Noble, which sinks in once a game drags on. */
  #trustsScars(): boolean {
    const { census, hasLostPatience, turn, villagers } = this.#view;
    return census.noble === 0 || (!hasLostPatience && turn <= villagers.length);
  }

  #isInDanger(seat: Seat): boolean {
    return this.#villager(seat).injured || suspectedBy(this.#view, seat) >= ACCUSERS_TO_EXECUTE;
  }

  #isSentenced(seat: Seat): boolean {
    return seat === this.#made.get('execute') || seat === this.#made.get('imprison');
  }

  #mostSuspected(among: readonly Seat[]): Seat | undefined {
    const most = Math.max(...among.map((seat) => suspectedBy(this.#view, seat)));
    return this.#anyOf(among.filter((seat) => suspectedBy(this.#view, seat) === most));
  }

  #prefer(among: readonly Seat[], isBetter: (seat: Seat) => boolean): readonly Seat[] {
    const better = among.filter(isBetter);
    return better.length > 0 ? better : among;
  }

  #anyOf(among: readonly Seat[]): Seat | undefined {
    return among.length > 0 ? this.#random.pick(among) : undefined;
  }

  #villager(seat: Seat): Villager {
    return at(this.#view.villagers, seat);
  }
}
