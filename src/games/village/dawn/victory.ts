import { roleNamed, sideOf } from '../cast/roles.ts';
import { roleOf } from '../cast/traits.ts';
import { HEADLINE_IDS } from '../outcome.ts';
import { type Ending, isFree, isLiving, type Player } from '../state.ts';
import type { Night } from './night.ts';

export function checkVictory(night: Night): void {
  const living = night.after.players.filter(isLiving);
  const ending = zombieVictory(living) ?? werewolfVictory(living) ?? citizenVictory(living);
  night.after.ending = ending;
  if (ending !== null) night.record('result', { detail: HEADLINE_IDS[ending] });
}

function zombieVictory(living: readonly Player[]): Ending | null {
  if (!living.some((player) => isNoble(player) && isFree(player))) return null;
  const others = living.filter((player) => !isNoble(player));
  const drones = others.filter((player) => player.drone).length;
  if (drones > others.length - drones) return 'drones-outnumber';

  const prey = others.filter((player) => !roleNamed(roleOf(player)).resistsInfection);
  const allTaken = prey.length > 0 && prey.every((player) => player.drone || player.infected);
  return allTaken ? 'all-infected' : null;
}

function werewolfVictory(living: readonly Player[]): Ending | null {
  const werewolves = living.filter(isWerewolf);
  const everyoneElse = living.length - werewolves.length;
  return werewolves.filter(isFree).length > everyoneElse ? 'werewolves-outnumber' : null;
}

function citizenVictory(living: readonly Player[]): Ending | null {
  if (living.some((player) => isFree(player) && (isWerewolf(player) || isNoble(player))))
    return null;
  return living.some((player) => sideOf(player) === 'citizen') ? 'village-safe' : 'nobody-left';
}

function isNoble(player: Player): boolean {
  return roleOf(player) === 'noble';
}

function isWerewolf(player: Player): boolean {
  return sideOf(player) === 'werewolf';
}
