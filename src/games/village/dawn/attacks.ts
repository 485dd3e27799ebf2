import { at, type Seat } from '../../../engine/seats.ts';
import type { Night } from './night.ts';

export function attack(night: Night): void {
  const attacks = night.aims('attack');
  const doses = night.aims('first-dose', 'second-dose');
  night.recordAims('first-dose', 'second-dose', 'attack');

  if (night.before.settings.injuries === 'heal') {
    for (const player of night.after.players) player.injured = false;
  }
  for (const target of new Set(attacks.map((aim) => aim.target))) {
    const attackers = attacks.filter((aim) => aim.target === target).map((aim) => aim.actor);
    const medicine = doses.some((aim) => aim.target === target);
    if (night.role(target) === 'werewolf') meet(night, target, attackers);
    else maul(night, target, attackers, medicine);
  }
}

/** An execution is what the village sees, whatever else befell the condemned that night. */
export function execute(night: Night): void {
  night.recordAims('execute');
  for (const { target } of night.aims('execute')) night.killed.set(target, 'executed');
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
function maul(night: Night, target: Seat, attackers: readonly Seat[], medicine: boolean): void {
  const force = attackers.length - (medicine ? 1 : 0);
  const victim = night.player(target);
  if (force === 0) {
    night.record('treated', { target });
  } else if (attackers.length === 1 && night.role(target) === 'hunter') {
    night.killed.set(at(attackers, 0), 'killed-by-hunter');
  } else if (force >= 2 || victim.injured) {
    night.killed.set(target, 'killed');
  } else {
    if (medicine) night.record('treated', { target });
    night.injured.add(target);
  }
}
