import type { Seat } from '../../../engine/seats.ts';
import type { Night } from './night.ts';

export function gatherAttacks(night: Night): void {
  night.recordAims('attack');
  for (const { actor, target } of night.aims('attack'))
    night.attacks.set(target, [...(night.attacks.get(target) ?? []), actor]);
}

export function landAttacks(night: Night): void {
  if (night.before.settings.injuries === 'heal') {
    for (const player of night.after.players) player.injured = false;
  }
  for (const [target, attackers] of night.attacks) {
    if (night.traits(target).side === 'werewolf') meet(night, target, attackers);
    else maul(night, target, attackers);
  }
}

function meet(night: Night, target: Seat, attackers: readonly Seat[]): void {
  for (const actor of attackers) {
    night.record('met', { actor, target });
    night.discoveries.push(
      { finder: actor, seat: target, side: 'werewolf', event: 'told-werewolf' },
      { finder: target, seat: actor, side: 'werewolf', event: 'told-werewolf' },
    );
  }
}

/** The attack table comes to this: medicine cancels one attacker, one injures and two kill. */
function maul(night: Night, target: Seat, attackers: readonly Seat[]): void {
  const medicine = night.treated.has(target);
  const force = attackers.length - (medicine ? 1 : 0);
  const victim = night.player(target);
  if (force === 0) {
    night.record('treated', { target });
  } else if (force >= 2 || victim.injured) {
    night.killed.set(target, 'killed');
  } else {
    if (medicine) night.record('treated', { target });
    night.injured.add(target);
  }
}
