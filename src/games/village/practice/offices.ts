import type { Seat } from '../../../engine/seats.ts';
import { isLiving } from '../state.ts';
import { suspectedBy, suspectedByMost } from '../view.ts';
import { ACCUSERS_TO_EXECUTE, type PracticePlayer } from './player.ts';
import { prefer } from './prefer.ts';

// What a practice player does as Mayor or Sheriff.

/** From this share of the living, Drones are a greater danger than whoever is still hidden. */
const TOO_MANY_DRONES = 1 / 3;

/** A Mayor who has been warned gives the village its way, unless that costs a friend. */
function sentenceable(player: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  const { mayorWarned, suspicion, villagers } = player.view;
  const demanded = mayorWarned ? suspectedByMost(suspicion, villagers) : [];
  return player.mostSuspected(
    player.foes(prefer(player.notFriends(among), (seat) => demanded.includes(seat))),
  );
}

export function condemned(player: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  const { sees, me, view } = player;
  if (me.side === 'zombie')
    return prefer(player.notFriends(among), (seat) => me.noted.includes(seat));
  const drones = among.filter((seat) => sees.villager(seat).drone);
  if (drones.length > 0 && dronesThreaten(player)) return drones;
  return sentenceable(player, among).filter(
    (seat) =>
      me.side === 'werewolf' || sees.isFoe(seat) || suspectedBy(view, seat) >= ACCUSERS_TO_EXECUTE,
  );
}

function dronesThreaten({ view }: PracticePlayer): boolean {
  const living = view.villagers.filter(isLiving);
  return living.filter(({ drone }) => drone).length >= living.length * TOO_MANY_DRONES;
}

export function imprisoned(player: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  if (player.picked('execute') !== undefined) return [];
  if (player.view.settings.execution === 'mayor') return sentenceable(player, among);
  // The village is likely to execute its top suspect anyway.
  const [top] = player.mostSuspected(among);
  return sentenceable(
    player,
    prefer(among, (seat) => seat !== top),
  );
}

/**
 * It is decided last, and clears any sentence. A citizen gives up an imprisonment for it, but no execution.
 * Nobody goes on pardoning those whom the Sheriff keeps arresting.
 */
export function pardoned(player: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  const { sees, me, view } = player;
  const isBusy = me.side === 'citizen' && player.picked('execute') !== undefined;
  return isBusy || view.mayorWarned || view.escapeLoop
    ? []
    : among.filter((seat) => sees.isFriend(seat));
}

/** The top of the list is the Mayor's business, and Werewolves may have put it there. */
export function arrested(player: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  const sentenced = [player.picked('execute'), player.picked('imprison')];
  return player.foes(among.filter((seat) => !sentenced.includes(seat)));
}

export function deputies({ sees, me }: PracticePlayer, among: readonly Seat[]): readonly Seat[] {
  if (me.deputy !== null && sees.isFriend(me.deputy)) return [];
  return prefer(
    among,
    (seat) => sees.isFriend(seat),
    (seat) => sees.isFree(seat),
  );
}
