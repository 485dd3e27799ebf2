import { at, type Seat } from '../../../engine/seats.ts';
import { isLiving, type Player, type State } from '../state.ts';
import { sideOf } from './roles.ts';

function isLivingWerewolf(player: Player): boolean {
  return isLiving(player) && sideOf(player) === 'werewolf';
}

/**
 * The others in this seat's pack, in seat order. Dawn tells each member of all the others, so the pack is
 * the living Werewolves whom this seat knows. Nobody leaves a pack in secret, so this reveals nothing.
 */
export function packmates({ settings, players }: State, seat: Seat): Seat[] {
  const player = at(players, seat);
  if (settings.pack === 'alone' || !isLivingWerewolf(player)) return [];
  return player.known
    .map((entry) => entry.seat)
    .filter((other) => isLivingWerewolf(at(players, other)))
    .sort((a, b) => a - b);
}
