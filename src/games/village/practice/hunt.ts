import { at, type Seat } from '../../../engine/seats.ts';
import { isFree } from '../state.ts';
import type { Self, View } from '../view.ts';
import type { PracticePlayer } from './player.ts';
import { prefer } from './prefer.ts';

/** The players whom a Werewolf has most reason to attack. */
export function bestPrey(
  { view, me, sees }: PracticePlayer,
  among: readonly Seat[],
): readonly Seat[] {
  const { settings, accusations } = view;
  const { pack, packAttacks } = me;
  const lasting = settings.injuries === 'lasting';
  const isInjured = (seat: Seat): boolean => sees.villager(seat).injured;
  const attackers = (seat: Seat): number =>
    packAttacks.filter(({ target }) => target === seat).length;
  const prey = among.filter((seat) => !sees.isFriend(seat));

  const oneShortOfAKill = prey.find(
    (seat) => attackers(seat) === 1 && !(lasting && isInjured(seat)),
  );
  if (oneShortOfAKill !== undefined) return [oneShortOfAKill];

  const unclaimed = prefer(prey, (seat) => attackers(seat) === 0);
  const expectsHelp = pack.some(
    (seat) => sees.isFree(seat) && !packAttacks.some(({ actor }) => actor === seat),
  );
  const mayor = unclaimed.find((seat) => sees.villager(seat).electedMayor);
  if (expectsHelp && mayor !== undefined) return [mayor];

  const injured = unclaimed.filter(isInjured);
  if (lasting && injured.length > 0) return prefer(injured, (seat) => sees.isFree(seat));
  // It takes two to kill and strangers cannot confer, so the first of the injured is where they meet.
  if (!expectsHelp && injured.length > 0) return injured.slice(0, 1);

  // Two should not spend their attack on a Werewolf, whereas one alone gains by finding one.
  return prefer(
    unclaimed,
    (seat) => sees.isFree(seat),
    (seat) => (expectsHelp ? sees.isCleared(seat) && !isInjured(seat) : sees.mayBeWerewolf(seat)),
    (seat) => accusations.some(({ actor, target }) => actor === seat && sees.isFriend(target)),
  );
}

/** For a Werewolf whose own attack would not kill: the prey of a packmate who has picked since. */
export function betterPrey(view: View, me: Self): Seat | undefined {
  const own = me.card?.picks.attack ?? null;
  const isFreeSeat = (seat: Seat): boolean => isFree(at(view.villagers, seat));
  const needsHelp = (prey: Seat, helpers: number): boolean =>
    me.packAttacks.filter(({ target }) => target === prey).length === helpers &&
    !(view.settings.injuries === 'lasting' && at(view.villagers, prey).injured);
  if (own === null || !isFreeSeat(me.seat) || !needsHelp(own, 0)) return undefined;
  return me.packAttacks.find(
    ({ actor, target }) =>
      isFreeSeat(actor) && target !== me.seat && !me.pack.includes(target) && needsHelp(target, 1),
  )?.target;
}
